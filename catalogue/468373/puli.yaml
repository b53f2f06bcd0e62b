title: 바이러스 파이프
level: 2
set: 2025 카카오 하반기 1차
signature: int solution(int n, int infection, int[][] edges, int k)
where: |
  2 <= n <= 100
  1 <= infection <= n
  len(edges) = n - 1
  edges[i] = [x, y, type]
  1 <= x < y <= n
  1 <= type <= 3
  tree(x, y)
  1 <= k <= 10
large: [largest, deep]
picture:
  marked: [the infection passes, 감염이 퍼지는 파이프]
  notes: [kind of pipe, 파이프의 종류]
  nodes: [1, n]
  start: infection
traps:
  one-pipe-at-a-time:
    input: "3, 1, [[1, 2, 1], [2, 3, 1]], 1"
    en: While a type is open, the virus runs through any number of its pipes in a row.
    ko: 한 종류를 열어 둔 동안 바이러스는 그 종류의 파이프를 따라 끝까지 퍼집니다.
  one-way-pipes:
    input: "2, 2, [[1, 2, 1]], 1"
    en: A pipe carries the virus in both directions.
    ko: 바이러스는 파이프의 양쪽 방향으로 모두 퍼집니다.
  greedy:
    input: "7, 1, [[1, 2, 1], [1, 3, 1], [1, 4, 2], [4, 5, 3], [4, 6, 3], [4, 7, 3]], 2"
    en: Opening the type that infects the most right now need not be best.
    ko: 당장 가장 많이 감염시키는 종류를 여는 것이 항상 최선은 아닙니다.
  newest-only:
    input: "3, 1, [[1, 2, 1], [1, 3, 2]], 2"
    en: Every infected culture spreads the virus, not only those from the last action.
    ko: 직전에 감염된 배양체뿐 아니라 지금까지 감염된 모든 배양체에서 바이러스가 퍼집니다.
