title: 블록 게임
level: 4
set: 2019 KAKAO BLIND RECRUITMENT
signature: int solution(int[][] board)
where: |
  4 <= len(board) <= 50
  len(board[i]) = len(board)
  0 <= board <= 200
large: [largest, all-open]
random_size: 12
picture:
  cells:
    0: [empty, 빈칸]
    other: [a block's number, 블록 번호]
  marked: [removed, 없애는 블록]
  notes: [order of removal, 없애는 순서]
traps:
  covered-from-above:
    input: "[[1, 1, 1, 0], [1, 0, 0, 0], [2, 0, 0, 0], [2, 2, 2, 0]]"
    en: A black block cannot reach a gap that has a block anywhere above it.
    ko: 빈칸의 위쪽 어디에든 블록이 있으면 검은 블록으로 그 칸을 채울 수 없습니다.
  one-pass:
    input: "[[0, 0, 0, 0], [1, 0, 0, 2], [1, 2, 2, 2], [1, 1, 0, 0]]"
    en: Removing one block can free another that was blocked before.
    ko: 블록 하나를 없애면 그 전에는 막혀 있던 블록도 없앨 수 있게 될 수 있습니다.
  only-the-gaps-matter:
    input: "[[0, 0, 1, 1], [0, 0, 0, 1], [0, 0, 2, 1], [2, 2, 2, 0]]"
    en: Only the gaps of a block must be open from above. Its other columns may be covered.
    ko: 위가 뚫려 있어야 하는 곳은 채울 빈칸뿐이고, 블록의 나머지 열은 가려져 있어도 됩니다.
