title: "[PCCE 기출문제] 9번 / 이웃한 칸"
level: 1
set: PCCE 기출문제
signature: int solution(String[][] board, int h, int w)
where: |
  1 <= len(board) <= 7
  len(board[i]) = len(board)
  0 <= h, w < len(board)
  board matches "[a-z]{1,10}"
picture:
  cells:
    other: [colour, 색]
  marked: [the chosen cell and its like neighbours, 고른 칸과 색이 같은 이웃]
  notes: [the chosen cell, 고른 칸]
traps:
  wraps-around:
    input: '[["a", "b"], ["a", "b"]], 0, 0'
    en: Nothing lies above the first row or left of the first column, though index -1 works in Python.
    ko: 첫 행의 위쪽과 첫 열의 왼쪽에는 칸이 없습니다. Python의 인덱스 -1은 반대쪽 끝을 가리킵니다.
