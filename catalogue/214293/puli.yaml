title: 중요한 도로
level: 5
set: 2023 현대모비스 알고리즘 경진대회 본선
signature: int[] solution(int n, int[][] roads)
where: |
  2 <= n <= 50000
  n - 1 <= len(roads) <= 200000
  roads[i] = [u, v, l, t]
  1 <= u < v <= n
  1 <= l <= 1000000000
  0 <= t <= 1000000000
  simple(u, v)
  connected(u, v)
large: [largest, maximum, diamonds]
picture:
  marked: [a quickest route, 가장 빠른 경로]
  notes: [time, 걸리는 시간]
  nodes: [1, n]
  start: 1
  goal: n
