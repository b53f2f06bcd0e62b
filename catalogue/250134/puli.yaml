title: "[PCCP 기출문제] 4번 / 수레 움직이기"
level: 3
set: PCCP 기출문제
signature: int solution(int[][] maze)
where: |
  1 <= len(maze) <= 4
  1 <= len(maze[i]) <= 4
  0 <= maze <= 5
large: [no-walls]
picture:
  cells:
    0: [empty, 빈칸]
    1: [red's start, 빨간 수레 시작]
    2: [blue's start, 파란 수레 시작]
    3: [red's goal, 빨간 수레 도착]
    4: [blue's goal, 파란 수레 도착]
    5: [wall, 벽]
traps:
  carts-swap:
    input: "[[1, 2, 3], [4, 5, 5]]"
    en: The two carts may not trade places in one turn.
    ko: 두 수레가 한 턴에 서로 자리를 맞바꿀 수는 없습니다.
  follows-the-other:
    input: "[[1, 2, 3, 4]]"
    en: The carts move at once, so one may enter the cell that the other is leaving.
    ko: 두 수레는 동시에 움직이므로, 다른 수레가 이번 턴에 떠나는 칸으로 들어갈 수 있습니다.
  parked-cart:
    input: "[[1, 0, 4, 3], [5, 5, 2, 5]]"
    en: A cart that has arrived stays on its cell, and blocks the other.
    ko: 도착한 수레는 그 칸에 계속 남아 다른 수레의 길을 막습니다.
  shared-visits:
    input: "[[1, 0, 4, 3], [2, 5, 5, 5]]"
    en: A cart may enter a cell that only the other cart has visited.
    ko: 방문한 칸은 수레마다 따로 따지므로, 다른 수레만 지나간 칸에는 들어갈 수 있습니다.
