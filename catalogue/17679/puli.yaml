title: "[1차] 프렌즈4블록"
level: 2
set: 2018 KAKAO BLIND RECRUITMENT
signature: int solution(int m, int n, String[] board)
where: |
  2 <= m, n <= 30
  len(board) = m
  len(board[i]) = n
  board in "A-Z"
large: [largest, equal]
picture:
  cells:
    other: [kind of block, 블록의 종류]
  marked: [vanishes, 지워지는 블록]
  notes: [round in which it vanishes, 지워지는 차례]
traps:
  overlapping-squares:
    input: '2, 3, ["AAA", "AAA"]'
    en: Squares that overlap vanish together, and a block in two of them counts once.
    ko: 겹쳐 있는 2×2는 한꺼번에 지워지고, 겹친 블록은 한 번만 셉니다.
  one-round:
    input: '4, 2, ["BB", "AA", "AA", "BB"]'
    en: Blocks that have fallen can form new squares, which vanish too.
    ko: 블록이 떨어진 뒤 새로 생긴 2×2도 지워야 합니다.
  falls-one-row:
    input: '5, 2, ["BB", "AA", "AA", "AA", "BB"]'
    en: A block falls all the way down, however many cells below it are empty.
    ko: 아래에 빈칸이 여러 개면 블록은 한 칸이 아니라 끝까지 떨어집니다.
