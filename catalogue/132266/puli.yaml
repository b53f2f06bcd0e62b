title: 부대복귀
level: 3
set: 연습문제
signature: int[] solution(int n, int[][] roads, int[] sources, int destination)
where: |
  3 <= n <= 100000
  2 <= len(roads) <= 500000
  roads[i] = [a, b]
  1 <= a, b <= n
  simple(a, b)
  1 <= len(sources) <= 500
  1 <= sources, destination <= n
  distinct(sources)
large: [many-roads, one-long-road]
picture:
  marked: [the ways back, 복귀 경로]
  nodes: [1, n]
  goal: destination
traps:
  one-way-roads:
    input: "3, [[1, 2], [3, 2]], [3], 1"
    en: A road leads both ways, whichever of its regions is written first.
    ko: 길은 왕복할 수 있으므로, 어느 지역이 먼저 적혀 있든 양쪽으로 이동할 수 있습니다.
  already-there:
    input: "3, [[1, 2], [1, 3]], [1], 1"
    en: A soldier who is at the destination already needs time 0.
    ko: 이미 부대가 있는 지역에 있는 부대원의 최단시간은 0입니다.
  searches-from-each-source:
    shape: many-roads
    costly: true
    en: Searching the whole map anew for each of 500 soldiers is too slow.
    ko: 부대원 500명마다 지도를 새로 탐색하면 시간 초과가 납니다.
