title: 빠른 이동
level: 5
set: 2023 현대모비스 알고리즘 경진대회 본선
signature: int solution(int n, int[][] roads)
where: |
  2 <= n <= 500
  n - 1 <= len(roads) <= 100000
  roads[i] = [a, b]
  1 <= a, b <= n
  a != b
  distinct(a, b)
large: [largest, layered, sparse-layers]
picture:
  marked: [driven, 주행하는 도로]
  nodes: [1, n]
  start: 1
traps:
  counts-dead-ends:
    input: "4, [[1, 2], [1, 3], [2, 4], [3, 4]]"
    en: Routes that part and join again need a fast travel too, not only dead ends.
    ko: 막다른 지점뿐 아니라, 갈라졌다가 다시 합쳐지는 길에서도 빠른 이동이 필요합니다.
