title: 1,2,3 떨어트리기
level: 4
set: 2023 KAKAO BLIND RECRUITMENT
signature: int[] solution(int[][] edges, int[] target)
where: |
  1 <= len(edges) <= 100
  edges[i] = [parent, child]
  1 <= parent <= 101
  2 <= child <= 101
  distinct(child)
  len(target) = len(edges) + 1
  0 <= target <= 100
large: [largest, fan, broom, comb]
random_size: 16
traps:
  order-of-children:
    input: "[[1, 3], [1, 2]], [0, 1, 0]"
    en: A node takes its children in the order of their numbers, whatever the order of the edges.
    ko: 간선이 주어진 순서와 상관없이 길은 자식 노드의 번호 순서대로 바뀝니다.
  small-numbers-first:
    input: "[[1, 2]], [0, 4]"
    en: Of the shortest answers the first in dictionary order is wanted, so small numbers go first.
    ko: 가장 짧은 답 중 사전 순으로 가장 빠른 것을 골라야 하므로 작은 숫자를 먼저 떨어트려야 합니다.
  too-many-numbers:
    input: "[[1, 2], [1, 3]], [0, 4, 0]"
    en: Each number adds at least 1, so no leaf can take more numbers than its target.
    ko: 숫자 하나가 적어도 1을 더하므로 리프 노드에 target 값보다 많은 개수의 숫자가 떨어지면 안 됩니다.
  leaf-without-numbers:
    input: "[[1, 2], [1, 3]], [0, 3, 0]"
    en: A leaf whose target is 0 is fine if the game ends before a number reaches it.
    ko: target이 0인 리프 노드가 있어도 그곳에 숫자가 떨어지기 전에 끝낼 수 있으면 답이 있습니다.
