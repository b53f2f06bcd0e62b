title: 선인장 숨기기
level: 2
set: 2025 카카오 하반기 2차
signature: int[] solution(int m, int n, int h, int w, int[][] drops)
where: |
  1 <= m, n <= 500000
  m * n <= 500000
  1 <= h <= m
  1 <= w <= n
  1 <= len(drops) <= 500000
  len(drops) <= m * n
  drops[i] = [r, c]
  0 <= r < m
  0 <= c < n
  distinct(r, c)
large: [one-row, tall]
random_size: 12
picture:
  cells:
    .: [no rain, 비가 오지 않는 칸]
    other: [order of the drops, 빗방울이 떨어지는 순서]
  marked: [the cactus area, 선인장 구역]
traps:
  never-wet:
    input: "1, 2, 1, 1, [[0, 0]]"
    en: A place where no rain falls beats one that gets only the last drop.
    ko: 비를 전혀 맞지 않는 위치가 마지막 빗방울을 맞는 위치보다 우선입니다.
  leftmost-before-topmost:
    input: "2, 2, 1, 1, [[0, 0]]"
    en: Among equally good places the topmost wins, and only then the leftmost.
    ko: 후보가 여러 개면 가장 위쪽 행을 먼저 고르고, 그중에서 가장 왼쪽 열을 고릅니다.
  checks-every-cell:
    shape: large-area
    costly: true
    en: Looking at every cell of every possible area is too slow on a large map.
    ko: 가능한 구역마다 그 안의 칸을 모두 확인하면 격자가 클 때 시간 초과가 납니다.
