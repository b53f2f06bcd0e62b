title: 배달
level: 2
set: Summer/Winter Coding(~2018)
signature: int solution(int N, int[][] road, int K)
# A road joins two different villages and there is at least one, so N cannot be 1.
where: |
  2 <= N <= 50
  1 <= len(road) <= 2000
  road[i] = [a, b, c]
  1 <= a, b <= N
  a != b
  1 <= c <= 10000
  1 <= K <= 500000
large: [largest, maximum, long-way]
picture:
  marked: [the quickest ways, 가장 빠른 배달 경로]
  notes: [time, 걸리는 시간]
  nodes: [1, N]
  start: 1
traps:
  keeps-the-last-road:
    input: "2, [[1, 2, 1], [1, 2, 2]], 1"
    en: Several roads can join the same two villages, and the quickest one counts.
    ko: 두 마을을 잇는 도로가 여러 개일 수 있으므로 그중 가장 빠른 도로를 써야 합니다.
  one-way-roads:
    input: "2, [[2, 1, 1]], 1"
    en: Every road can be used in both directions.
    ko: 모든 도로는 양방향으로 통행할 수 있습니다.
  first-visit-counts:
    input: "4, [[1, 2, 3], [1, 3, 1], [3, 2, 1], [2, 4, 1]], 3"
    en: A way with more roads can be quicker, so the first way found to a village need not be the best.
    ko: 도로를 더 많이 지나는 길이 더 빠를 수 있으므로, 마을에 처음 도착한 경로가 최단 경로는 아닐 수 있습니다.
