title: RPG와 쿼리
level: 5
set: 월간 코드 챌린지 시즌2
signature: long[] solution(int n, int z, int[][] roads, long[] queries)
where: |
  2 <= n <= 3000
  2 <= z <= 50
  1 <= len(roads) <= 3000
  roads[i] = [u, v, w]
  0 <= u, v < n
  u != v
  distinct(u, v)
  1 <= w < z
  1 <= len(queries) <= 100000
  0 <= queries <= 1000000000000000000
inputs:
  - "2, 50, [[0, 1, 49], [1, 0, 49]], [2351, 2400, 2401, 2451, 999999999999999951]"
  - "3, 50, [[1, 2, 49]], [2351, 2401, 2501, 1000000000000000000]"
large: [largest, maximum]
picture:
  nodes: [0, n]
