title: 격자 뒤집기 미로
level: 4
set: 2025 프로그래머스 코드챌린지 본선
signature: int solution(int[][] visible, int[][] hidden, int k)
where: |
  1 <= len(visible) <= 14
  2 <= len(visible[i]) <= 100
  len(hidden) = len(visible)
  len(hidden[i]) = len(visible[i])
  1 <= visible, hidden <= 100
  0 <= k <= 100
inputs: ["[[100, 100], [100, 100]], [[100, 100], [100, 100]], 100", "[[1, 1]], [[100, 100]], 100"]
large: [tall, wide, odd-sides, one-row]
random_size: 5
picture:
  cells:
    other: [the number face up after the flips, 뒤집은 뒤에 보이는 수]
  start: first
  goal: last
traps:
  visits-every-cell:
    input: "[[1, 1], [1, 1]], [[1, 1], [1, 1]], 1"
    en: When both sides of the grid are even, no path to the last cell visits every cell.
    ko: 가로와 세로가 모두 짝수이면 모든 칸을 지나서 마지막 칸에 도착하는 경로는 없습니다.
  skips-any-cell:
    input: "[[1, 2], [2, 1]], [[1, 1], [1, 1]], 9"
    en: On a grid with even sides, a path can leave out just one cell only if its row and column add up to an odd number.
    ko: 가로와 세로가 모두 짝수일 때, 한 칸만 빼고 지나려면 그 칸의 행 번호와 열 번호의 합이 홀수여야 합니다.
  flips-before-skipping:
    input: "[[1, 1], [1, 1]], [[1, 9], [9, 1]], 3"
    en: The cell that the path leaves out scores nothing, which can change the best flips.
    ko: 지나지 않는 칸은 점수에 들어가지 않으므로, 어느 칸을 빼느냐에 따라 뒤집을 줄도 달라집니다.
