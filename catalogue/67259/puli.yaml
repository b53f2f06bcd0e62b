title: "[카카오 인턴] 경주로 건설"
level: 3
set: 2020 카카오 인턴십
signature: int solution(int[][] board)
where: |
  3 <= len(board) <= 25
  len(board[i]) = len(board)
  0 <= board <= 1
# The only track comes back to, or leaves, each of the four edges.
inputs:
  - "[[0,1,0,0,0],[0,0,0,1,0],[1,1,1,1,0],[0,0,0,0,0],[0,0,0,0,0]]"
  - "[[0,0,1,0,0],[1,0,1,0,0],[0,0,1,0,0],[0,1,1,0,0],[0,0,0,0,0]]"
  - "[[0,0,0,0,0],[0,0,0,0,0],[0,1,1,1,1],[0,1,0,0,0],[0,0,0,1,0]]"
  - "[[0,0,0,0,0],[0,0,1,1,0],[0,0,1,0,0],[0,0,1,0,1],[0,0,1,0,0]]"
large: [largest, empty, winding]
random_size: 10
picture:
  cells:
    0: [open, 빈칸]
    1: [wall, 벽]
  start: first
  goal: last
traps:
  corner-at-the-start:
    input: "[[0,1,0],[0,1,0],[0,0,0]]"
    en: The first road costs no corner, whether it goes right or down.
    ko: 출발할 때는 오른쪽으로 가든 아래로 가든 코너 비용이 들지 않습니다.
  only-right-and-down:
    input: "[[0,1,0,0,0],[0,1,0,1,0],[0,0,0,1,0],[0,0,0,1,0],[0,0,0,1,0]]"
    en: The track may have to go up or to the left.
    ko: 위나 왼쪽으로 돌아가야 하는 경우도 있습니다.
  one-cost-for-a-cell:
    input: "[[0,0,0,0,0],[0,1,1,1,0],[0,0,1,0,0],[1,0,0,0,1],[1,1,1,0,0]]"
    en: A dearer way into a cell can win later by saving a corner, so the direction matters too.
    ko: 어떤 칸까지는 더 비싼 경로가 코너를 아껴 결국 더 쌀 수 있으므로, 방향별로 비용을 따져야 합니다.
