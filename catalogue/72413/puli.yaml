title: 합승 택시 요금
level: 3
set: 2021 KAKAO BLIND RECRUITMENT
signature: int solution(int n, int s, int a, int b, int[][] fares)
where: |
  3 <= n <= 200
  1 <= s, a, b <= n
  s != a
  s != b
  a != b
  2 <= len(fares) <= 19900
  fares[i] = [c, d, f]
  1 <= c, d <= n
  simple(c, d)
  1 <= f <= 100000
large: [complete, long-way]
# The site accepts Floyd-Warshall in Python, which takes some seconds.
efficiency:
  complete: {python: 63, java: 3.8, javascript: 63, cpp: 0.62}
  long-way: {python: 71, java: 1.7, javascript: 71, cpp: 0.5}
random_size: 14
picture:
  marked: [the rides, 택시가 지나는 길]
  notes: [fare, 요금]
  nodes: [1, n]
  start: s
traps:
  must-share:
    input: "3, 1, 2, 3, [[1, 2, 1], [1, 3, 1]]"
    en: It can be cheapest to part at the start and share no ride at all.
    ko: 합승을 전혀 하지 않고 출발지점에서 바로 헤어지는 것이 가장 쌀 수도 있습니다.
  infinity-too-small:
    input: "4, 1, 3, 4, [[1, 2, 100000], [2, 3, 100000], [3, 4, 100000]]"
    en: A route can cost up to 19,900,000, so the value that stands for infinity must be larger.
    ko: 경로 하나의 요금이 19,900,000까지 커질 수 있으므로 INF 값은 그보다 커야 합니다.
  infinities-overflow:
    input: "4, 1, 2, 3, [[1, 2, 1], [2, 3, 1]]"
    en: Some points may be out of reach, and adding up their infinite fares can overflow an int.
    ko: 갈 수 없는 지점이 있을 수 있고, 그 지점의 INF 값을 더하면 int 오버플로가 날 수 있습니다.
  tries-every-route:
    shape: complete
    costly: true
    en: Trying every route is too slow for 200 points; it takes a shortest-path algorithm.
    ko: 모든 경로를 탐색하면 지점이 200개일 때 시간 초과가 나므로 최단 경로 알고리즘이 필요합니다.
