title: 홀짝트리
level: 3
set: 2025 프로그래머스 코드챌린지 1차 예선
signature: int[] solution(int[] nodes, int[][] edges)
where: |
  # There is at least one edge, and a forest has fewer edges than nodes.
  2 <= len(nodes) <= 400000
  1 <= nodes <= 1000000
  distinct(nodes)
  1 <= len(edges) <= len(nodes) - 1
  edges[i] = [a, b]
  1 <= a, b <= 1000000
inputs: ["[1000000, 999999, 999998], [[999998, 1000000]]"]
large: [one-tree, small-trees]
picture:
  nodes: [nodes]
traps:
  lone-nodes:
    input: "[1, 3, 2], [[1, 3]]"
    en: A node without edges is a tree too.
    ko: 간선이 하나도 없는 노드도 하나의 트리입니다.
  only-one-kind:
    input: "[1, 2], [[1, 2]]"
    en: With different roots, one tree can be of both kinds, and then counts for both.
    ko: 루트에 따라 한 트리가 홀짝 트리와 역홀짝 트리 모두 될 수 있으며, 이때는 양쪽에 모두 셉니다.
  tries-every-root:
    shape: one-tree
    costly: true
    en: Walking through the tree again for each root is too slow for 400,000 nodes.
    ko: 루트를 바꿀 때마다 트리 전체를 다시 탐색하면 노드가 400,000개일 때 시간 초과가 납니다.
