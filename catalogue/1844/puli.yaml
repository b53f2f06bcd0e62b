title: 게임 맵 최단거리
level: 2
set: 깊이/너비 우선 탐색(DFS/BFS)
signature: int solution(int[][] maps)
where: |
  1 <= len(maps) <= 100
  1 <= len(maps[i]) <= 100
  0 <= maps <= 1
large: [largest, open, winding]
efficiency:
  largest: {python: 0.5, java: 1.5, javascript: 1, cpp: 0.5}
  open: {python: 0.54, java: 1.5, javascript: 1.3, cpp: 0.5}
  winding: {python: 0.5, java: 1.5, javascript: 1, cpp: 0.5}
picture:
  cells:
    1: [open, 길]
    0: [wall, 벽]
  start: first
  goal: last
traps:
  not-square:
    input: "[[1, 1, 1], [0, 0, 1]]"
    en: The map need not have as many rows as columns.
    ko: 맵의 행 수와 열 수는 서로 다를 수 있습니다.
  only-right-and-down:
    input: "[[1, 1, 1], [0, 0, 1], [1, 1, 1], [1, 0, 0], [1, 1, 1]]"
    en: The way to the goal may have to go left or up.
    ko: 왼쪽이나 위쪽으로 돌아가야만 도착할 수 있는 맵도 있습니다.
  no-way:
    input: "[[1, 0], [0, 1]]"
    en: The answer is -1 when walls cut off the goal.
    ko: 벽에 막혀 도착할 수 없으면 답은 -1입니다.
  visits-cells-again:
    shape: open
    costly: true
    en: An open map has countless paths, so a search that takes up a cell once for each path is too slow.
    ko: 벽이 없는 맵에는 경로가 매우 많아서, 같은 칸을 경로마다 다시 큐에 넣거나 방문하면 시간 초과가 납니다.
