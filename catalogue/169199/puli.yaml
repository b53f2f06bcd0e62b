title: 리코쳇 로봇
level: 2
set: 연습문제
signature: int solution(String[] board)
where: |
  3 <= len(board) <= 100
  3 <= len(board[i]) <= 100
  grid(board)
  board in ".DRG"
  count(board, "R") = 1
  count(board, "G") = 1
random_size: 12
large: [largest, far-goal, no-stop]
picture:
  cells:
    .: [open, 빈칸]
    D: [obstacle, 장애물]
  marked: [the robot stops here, 로봇이 멈추는 칸]
  start: R
  goal: G
traps:
  passes-over-the-goal:
    input: '["RG.", "...", "..."]'
    en: The robot has to stop on G, and sliding over it does not count.
    ko: G를 지나치는 것은 도착이 아니고, G에 정확히 멈춰야 합니다.
