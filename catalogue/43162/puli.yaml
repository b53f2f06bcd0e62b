title: 네트워크
level: 3
set: 깊이/너비 우선 탐색(DFS/BFS)
signature: int solution(int n, int[][] computers)
where: |
  1 <= n <= 200
  len(computers) = n
  len(computers[i]) = n
  0 <= computers <= 1
  symmetric(computers)
  diagonal(computers) = 1
large: [largest, chain]
random_size: 12
picture:
  marked: [joins a network, 네트워크를 잇는 연결]
  nodes: [0, n]
traps:
  only-higher-numbers:
    input: "3, [[1, 0, 1], [0, 1, 1], [1, 1, 1]]"
    en: The way between two computers may lead to a higher number and back to a lower one.
    ko: 번호가 큰 컴퓨터를 거쳐 다시 번호가 작은 컴퓨터로 이어질 수도 있습니다.
  subtracts-links:
    input: "3, [[1, 1, 1], [1, 1, 1], [1, 1, 1]]"
    en: A link that closes a cycle does not lower the number of networks.
    ko: 사이클을 만드는 연결은 네트워크의 개수를 줄이지 않습니다.
  stale-parents:
    input: "4, [[1, 0, 0, 1], [0, 1, 1, 0], [0, 1, 1, 1], [1, 0, 1, 1]]"
    en: When two groups join, all their members are in one network, whatever parent each had before.
    ko: 두 그룹이 합쳐지면 모두 한 네트워크이므로, 유니온 파인드에서는 부모가 아니라 루트를 세어야 합니다.
