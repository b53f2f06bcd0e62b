title: 가장 큰 삼각형 덩어리
level: 4
set: 2025 프로그래머스 코드챌린지 본선
signature: int solution(int[][] grid)
where: |
  1 <= len(grid) <= 200000
  1 <= len(grid[i]) <= 200000
  len(grid) * len(grid[i]) <= 200000
  grid in {-1, 1}
inputs: ["[[1, 1, -1, 1], [1, 1, -1, -1], [1, -1, 1, 1], [-1, -1, 1, 1]]"]
large: [square, one-row, one-column, winding]
picture:
  cells:
    other: [the diagonal, 대각선]
  marked: [in the largest lump, 가장 큰 덩어리]
  notes: [the half that is coloured, 색칠한 삼각형]
traps:
  both-halves:
    input: "[[-1, 1, -1], [1, 1, 1], [-1, 1, 1]]"
    en: Only one of a cell's two triangles can be coloured, even where a chain passes through both.
    ko: 이어진 삼각형들이 같은 칸을 두 번 지나더라도 한 칸에서는 삼각형 하나만 색칠할 수 있습니다.
  first-half-reached:
    input: "[[1, -1], [-1, -1], [-1, 1]]"
    en: Where a chain passes through a cell twice, the half that a search reaches first need not be the better one.
    ko: 이어진 삼각형들이 같은 칸을 두 번 지날 때, 탐색에서 먼저 만난 삼각형을 고르는 것이 최선이 아닐 수 있습니다.
