title: 블록 이동하기
level: 3
set: 2020 KAKAO BLIND RECRUITMENT
signature: int solution(int[][] board)
where: |
  5 <= len(board) <= 100
  len(board[i]) = len(board)
  0 <= board <= 1
random_size: 10
large: [largest, open, winding]
picture:
  cells:
    0: [open, 빈칸]
    1: [wall, 벽]
  marked: [the robot passes, 로봇이 지나는 칸]
  notes: [second at which it arrives, 처음 닿는 시각(초)]
  start: first
  goal: last
  axes: 1
traps:
  turns-through-a-wall:
    input: "[[0, 0, 1, 0, 0], [0, 0, 0, 1, 0], [0, 1, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]"
    en: A turn also needs the cell that the robot sweeps over to be empty.
    ko: 회전할 때 로봇이 지나가는 대각선 칸도 비어 있어야 합니다.
  forgets-the-direction:
    input: "[[0, 0, 1, 1, 1], [0, 0, 1, 1, 1], [0, 1, 1, 1, 1], [0, 0, 1, 1, 1], [0, 0, 0, 0, 0]]"
    en: Lying flat and standing upright on one cell are different states, and both may be needed.
    ko: 같은 칸이라도 가로 상태와 세로 상태는 따로 방문 처리해야 합니다.
  arrives-flat-only:
    input: "[[0, 0, 0, 0, 0], [1, 1, 1, 0, 0], [1, 1, 1, 1, 0], [1, 1, 1, 1, 0], [1, 1, 1, 1, 0]]"
    en: The robot may reach the last cell upright as well as flat.
    ko: 로봇은 가로뿐 아니라 세로 상태로도 목적지에 도착할 수 있습니다.
