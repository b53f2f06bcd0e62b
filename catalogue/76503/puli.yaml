title: 모두 0으로 만들기
level: 3
set: 월간 코드 챌린지 시즌2
signature: long solution(int[] a, int[][] edges)
where: |
  2 <= len(a) <= 300000
  -1000000 <= a <= 1000000
  len(edges) = len(a) - 1
  edges[i] = [u, v]
  0 <= u, v <= len(a) - 1
  tree(u, v)
large: [bushy, deep]
picture:
  marked: [weight moves along it, 가중치를 옮기는 간선]
traps:
  half-the-weights:
    input: "[1, 0, -1], [[0, 1], [1, 2]]"
    en: A move works only across one edge, so weight that travels far costs a move on each edge.
    ko: 연산은 간선으로 이어진 두 점에만 할 수 있으므로, 가중치를 멀리 옮기면 지나는 간선마다 횟수가 듭니다.
  parent-comes-first:
    input: "[1, -1], [[1, 0]]"
    en: An edge has no direction, so its first node need not be the parent.
    ko: 간선에는 방향이 없으므로 앞에 적힌 정점이 부모라는 보장이 없습니다.
  recursion-too-deep:
    shape: deep
    en: The tree can be far deeper than a default recursion limit.
    ko: 트리의 깊이가 기본 재귀 한도보다 훨씬 깊을 수 있습니다.
