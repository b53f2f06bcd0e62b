title: 경사로의 개수
level: 4
set: 2023 현대모비스 알고리즘 경진대회 예선
signature: int solution(int[][] grid, int[] d, int k)
where: |
  3 <= len(grid) <= 8
  3 <= len(grid[i]) <= 8
  0 <= grid <= 1000
  1 <= len(d) <= 100
  -100 <= d <= 100
  1 <= k <= 1e9
inputs:
  - "[[0, 0, 0], [0, 0, 0], [0, 0, 0]], [0], 1000000000"
  - "[[900, 1000, 900], [1000, 900, 1000], [900, 1000, 900]], [100, -100], 536870912"
random_size: 2
large: [flat, two-heights]
picture:
  cells:
    other: [height, 높이]
traps:
  slope-reversed:
    input: "[[0, 1, 3], [9, 9, 9], [9, 9, 9]], [1, 2], 1"
    en: A slope is the height of the next cell minus that of the present one.
    ko: 경사는 이동하려는 칸의 높이에서 현재 칸의 높이를 뺀 값입니다.
  sum-not-reduced:
    input: "[[0, 0, 0], [0, 0, 0], [0, 0, 0]], [0], 20"
    en: The final sum over all cells must be taken modulo 1,000,000,007 too.
    ko: 마지막에 모든 칸의 경로 수를 더한 값도 1,000,000,007로 나눈 나머지를 구해야 합니다.
