title: 섬 연결하기
level: 3
set: 탐욕법(Greedy)
signature: int solution(int n, int[][] costs)
where: |
  1 <= n <= 100
  0 <= len(costs) <= 4950
  costs[i] = [u, v, cost]
  0 <= u, v <= n - 1
  # The statement gives no bounds for a cost.
  1 <= cost <= 10000
  simple(u, v)
  connected(u, v)
large: [largest, maximum]
picture:
  marked: [built, 건설하는 다리]
  notes: [cost, 건설 비용]
  nodes: [0, n]
traps:
  closes-a-cycle:
    input: "4, [[0, 1, 1], [1, 2, 1], [0, 2, 1], [2, 3, 2]]"
    en: A cheap bridge is useless if its islands are joined already.
    ko: 이미 서로 오갈 수 있는 두 섬을 잇는 다리는 싸더라도 지을 필요가 없습니다.
  separate-groups:
    input: "4, [[0, 1, 1], [2, 3, 1], [1, 2, 2]]"
    en: Every island can have a bridge while the islands still form separate groups.
    ko: 모든 섬에 다리가 하나씩 닿아 있어도 전체가 하나로 연결된 것은 아닐 수 있습니다.
  moves-one-island:
    input: "4, [[0, 1, 1], [2, 3, 1], [1, 3, 2], [0, 2, 3]]"
    en: A bridge joins two whole groups, not only the islands at its ends.
    ko: 다리를 놓으면 양 끝의 섬만이 아니라 두 섬이 속한 그룹 전체가 합쳐집니다.
  one-way-bridges:
    input: "3, [[0, 1, 5], [0, 2, 1], [1, 2, 1]]"
    en: A bridge can be crossed both ways.
    ko: 다리는 양방향으로 건널 수 있습니다.
