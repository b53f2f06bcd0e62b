title: 가장 큰 정사각형 찾기
level: 2
set: 연습문제
signature: int solution(int[][] board)
where: |
  1 <= len(board) <= 1000
  1 <= len(board[i]) <= 1000
  0 <= board <= 1
inputs: ["[[0, 1], [0, 0]]", "[[0, 0], [1, 0]]", "[[0, 0], [0, 1]]", "[[0, 1]]", "[[0], [1]]"]
random_size: 14
large: [few-zeros, all-ones]
efficiency:
  all-ones: {python: 17, java: 1.5, javascript: 17, cpp: 17}
  few-zeros: {python: 18, java: 1.5, javascript: 18, cpp: 18}
picture:
  cells:
    0: [not usable, 쓸 수 없는 칸]
    1: [usable, 쓸 수 있는 칸]
  marked: [the largest square, 가장 큰 정사각형]
traps:
  first-row-or-column:
    input: "[[1, 0], [0, 0]]"
    en: A single 1 in the first row or column is a square of area 1 too.
    ko: 첫 행이나 첫 열에만 1이 있어도 넓이가 1인 정사각형입니다.
  only-zeros:
    input: "[[0, 0], [0, 0]]"
    en: A board without any 1 has the answer 0.
    ko: 표에 1이 하나도 없으면 답은 0입니다.
  checks-each-square:
    shape: all-ones
    costly: true
    en: Checking the cells of each possible square is too slow for a board of 1,000 by 1,000.
    ko: 가능한 정사각형마다 안의 칸을 모두 확인하면 1,000 × 1,000 표에서 시간 초과가 납니다.
