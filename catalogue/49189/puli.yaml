title: 가장 먼 노드
level: 3
set: 그래프
signature: int solution(int n, int[][] edge)
# The statement is silent on loops, repeated edges and nodes out of reach, so there are none.
where: |
  2 <= n <= 20000
  1 <= len(edge) <= 50000
  edge[i] = [a, b]
  1 <= a, b <= n
  simple(a, b)
  connected(a, b)
large: [largest, chain, hub]
picture:
  marked: [ways to the farthest nodes, 가장 먼 노드까지의 경로]
  nodes: [1, n]
  start: 1
traps:
  one-way-edges:
    input: "3, [[1, 2], [3, 1]]"
    en: An edge leads both ways, whichever of its nodes is written first.
    ko: 간선은 양방향이므로 어느 노드가 먼저 적혀 있든 양쪽으로 이동할 수 있습니다.
  depth-first:
    input: "3, [[1, 2], [2, 3], [1, 3]]"
    en: The path on which a depth-first search first meets a node need not be the shortest.
    ko: DFS로 어떤 노드에 처음 도착한 경로가 최단 경로라는 보장은 없습니다.
  counted-twice:
    input: "4, [[1, 2], [1, 3], [2, 4], [3, 4]]"
    en: A node counts once, even if several shortest paths lead to it.
    ko: 최단 경로가 여러 개인 노드도 한 번만 세어야 합니다.
  back-to-the-start:
    input: "3, [[1, 2], [1, 3]]"
    en: Node 1 is at distance 0, so where 0 also means unvisited, a search enters it again.
    ko: 1번 노드의 거리는 0이므로, 거리 0을 미방문 표시로도 쓰면 1번 노드를 다시 방문하게 됩니다.
  queued-again:
    shape: ladder
    costly: true
    en: If a node is searched from once for each shortest path to it, the work can double at every level.
    ko: 같은 노드를 최단 경로마다 다시 탐색하면 한 단계 내려갈 때마다 탐색량이 두 배로 늘 수 있습니다.
