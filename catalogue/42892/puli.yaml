title: 길 찾기 게임
level: 3
set: 2019 KAKAO BLIND RECRUITMENT
signature: int[][] solution(int[][] nodeinfo)
where: |
  1 <= len(nodeinfo) <= 10000
  nodeinfo[i] = [x, y]
  0 <= x, y <= 100000
  distinct(x)
large: [largest, deep]
picture:
  nodes: [1, nodeinfo]
traps:
  numbered-after-sorting:
    input: "[[0, 0], [1, 1]]"
    en: A node's number is its place in the input, before any sorting.
    ko: 노드 번호는 정렬하기 전, 입력에 주어진 순서로 정해집니다.
  nearest-as-parent:
    input: "[[4, 2], [0, 1], [5, 1], [3, 0]]"
    en: A node's parent need not be the nearest node one level up, since it must be on the correct side of every ancestor.
    ko: 모든 조상의 x 범위를 지켜야 하므로, 바로 위 레벨에서 가장 가까운 노드가 부모가 아닐 수 있습니다.
  recursion-limit:
    shape: deep
    en: The tree can be 1,000 levels deep, which is past Python's default recursion limit.
    ko: 트리의 깊이가 1,000까지 되므로 파이썬의 기본 재귀 한도로는 런타임 에러가 납니다.
