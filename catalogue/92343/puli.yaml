title: 양과 늑대
level: 3
set: 2022 KAKAO BLIND RECRUITMENT
signature: int solution(int[] info, int[][] edges)
where: |
  2 <= len(info) <= 17
  0 <= info <= 1
  len(edges) = len(info) - 1
  edges[i] = [parent, child]
  0 <= parent <= len(info) - 1
  1 <= child <= len(info) - 1
  distinct(child)
# The site accepts trying every order of visits, so no test is a bushy tree full of sheep.
large: [largest, two-paths]
picture:
  marked: [walked, 지나는 길]
  start: 0
traps:
  as-many-wolves:
    input: "[0, 1, 0], [[0, 1], [1, 2]]"
    en: The sheep are eaten as soon as there are as many wolves as sheep.
    ko: 늑대가 양보다 많을 때뿐 아니라 수가 같아질 때도 양이 잡아먹힙니다.
  never-turns-back:
    input: "[0, 0, 0], [[0, 1], [0, 2]]"
    en: You may go back up the tree and enter another branch.
    ko: 자식 노드로 내려가기만 하는 것이 아니라, 되돌아가서 다른 가지도 방문할 수 있습니다.
  nearest-sheep-first:
    input: "[0, 0, 0, 1, 1, 0, 1, 1, 0, 0], [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [2, 6], [6, 7], [7, 8], [8, 9]]"
    en: Fetching the sheep behind the fewest wolves first can shut you out of a larger flock.
    ko: 늑대를 가장 적게 만나는 양부터 데려오면 더 많은 양을 놓치는 반례가 있습니다.
