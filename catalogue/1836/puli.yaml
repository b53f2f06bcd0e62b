title: 리틀 프렌즈 사천성
level: 3
set: 2017 카카오코드 본선
signature: String solution(int m, int n, String[] board)
where: |
  1 <= m, n <= 100
  len(board) = m
  len(board[i]) = n
  board in ".*A-Z"
inputs: ['1, 3, ["A*A"]', '3, 1, ["Z", "*", "Z"]', '1, 4, ["ZAZA"]', '3, 3, ["A*A", "...", "..."]']
large: [largest, nested, locked]
random_size: 10
picture:
  cells:
    .: [empty, 빈칸]
    other: [tile, 타일]
    "*": [blocked, 막힌 칸]
  marked: [removed, 제거하는 타일]
  notes: [order of removal, 제거 순서]
traps:
  goes-on-through-the-alphabet:
    input: '1, 6, ["ABBACC"]'
    en: Removing a pair can free an earlier letter, which then goes before any later one.
    ko: 타일을 제거하면 더 앞선 알파벳이 풀릴 수 있고, 그러면 그 타일을 먼저 제거해야 합니다.
  one-bend-only:
    input: '2, 2, ["A*", ".A"]'
    en: A path may go across first or down first, and either is enough.
    ko: 가로로 먼저 가는 경로와 세로로 먼저 가는 경로 중 하나만 뚫려 있어도 제거할 수 있습니다.
  skips-the-corner:
    input: '2, 2, ["A*", "*A"]'
    en: The cell where the path bends must be empty too.
    ko: 경로가 꺾이는 칸도 비어 있어야 합니다.
