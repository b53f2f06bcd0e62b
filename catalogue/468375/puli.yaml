title: 발전소 회로 복구
level: 3
set: 2025 카카오 하반기 1차
signature: int solution(int h, String[] grid, int[][] panels, int[][] seqs)
where: |
  1 <= h <= 10
  2 <= len(grid) <= 40
  2 <= len(grid[i]) <= 40
  grid(grid)
  grid in ".#@"
  count(grid, "@") = 1
  2 <= len(panels) <= 15
  panels[i] = [f, r, c]
  1 <= f <= h
  1 <= r, c <= 40
  1 <= len(seqs) <= 100
  seqs[i] = [a, b]
  1 <= a, b <= len(panels)
  a != b
  distinct(a, b)
  dag(a, b)
large: [largest, few-rules, winding]
random_size: 6
picture:
  cells:
    .: [passage, 통로]
    "@": [elevator, 엘리베이터]
    "#": [blocked, 막힌 칸]
  marked: [has a panel, 패널이 있는 칸]
  notes: [the panels' numbers, 패널 번호]
  axes: 1
traps:
  first-panel-is-on:
    input: '1, ["..", "@."], [[1, 1, 1], [1, 1, 2]], [[2, 1]]'
    en: The technician starts at panel 1, but may have to come back to it after other panels.
    ko: 1번 패널 위치에서 출발하더라도, 선행 패널이 있으면 나중에 1번 패널로 돌아와야 합니다.
  nearest-panel-first:
    input: '1, [".......", "@######"], [[1, 1, 3], [1, 1, 4], [1, 1, 1], [1, 1, 7]], [[1, 2]]'
    en: Always going to the nearest panel that is ready can make the whole way longer.
    ko: 활성화할 수 있는 가장 가까운 패널부터 가면 전체 시간이 더 길어질 수 있습니다.
