title: 기차 선로
level: 3
set: 2025 카카오 하반기 2차
signature: int solution(int[][] grid)
where: |
  2 <= len(grid) <= 8
  2 <= len(grid[i]) <= 8
  -1 <= grid <= 7
large: [open-field, open-strip]
picture:
  cells:
    .: [empty, 빈칸]
    other: [track, 선로]
    x: [obstacle, 장애물]
  start: first
  goal: last
traps:
  skips-a-track:
    input: "[[1, 0], [1, 2]]"
    en: The train must run over every track, those that were there from the start too.
    ko: 기차는 처음부터 놓여 있던 선로까지 모든 선로를 지나가야 합니다.
  half-used-crossing:
    input: "[[1, 0, 0], [0, 0, 2]]"
    en: Track 3 must be joined on all four sides, so it cannot stand in for a straight track.
    ko: 3번 선로는 네 방향이 모두 연결되어야 하므로 직선 선로 대신 쓸 수 없습니다.
  lays-no-crossing:
    input: "[[1, 0, -1], [0, 0, 0], [0, 0, 2]]"
    en: Track 3 may be laid on an empty cell too, where the train crosses its own way.
    ko: 빈칸에도 3번 선로를 놓아 기차가 지나온 길을 가로지르게 할 수 있습니다.
