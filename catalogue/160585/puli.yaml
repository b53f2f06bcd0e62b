title: 혼자서 하는 틱택토
level: 2
set: 연습문제
signature: int solution(String[] board)
where: |
  len(board) = 3
  len(board[i]) = 3
  board in ".OX"
inputs:
  - '["..X", "OOO", ".XX"]'
  - '["..X", ".XX", "OOO"]'
  - '["O..", "O.X", "OXX"]'
  - '[".O.", ".OX", "XOX"]'
  - '["..O", ".XO", "XXO"]'
  - '["O..", ".OX", "XXO"]'
  - '["..O", ".OX", "OXX"]'
  - '[".OO", "XXX", ".OO"]'
  - '[".OO", ".OO", "XXX"]'
  - '["X..", "XOO", "XOO"]'
  - '[".X.", "OXO", "OXO"]'
  - '["..X", "OOX", "OOX"]'
  - '["X..", "OXO", "OOX"]'
  - '["..X", "OXO", "XOO"]'
  - '["OXO", "XOX", "OXO"]'
  - '["XOX", "OOO", "XOX"]'
  - '["OOO", "XXX", "O.."]'
  - '["XXX", "...", "OOO"]'
  - '["OXO", "OXX", "XOO"]'
  - '["OOO", "OOO", "OOO"]'
  - '["XXX", "XXX", "XXX"]'
large: [largest]
picture:
  cells:
    .: [empty, 빈칸]
    O: [first player, 선공]
    X: [second player, 후공]
  marked: [played, 둔 칸]
  notes: [order of the moves, 둔 순서]
  axes: 1
traps:
  plays-on-after-o-wins:
    input: '["OOO", "..X", ".XX"]'
    en: Once O has won, X makes no further move, so there is one more O than X.
    ko: O가 이기면 X는 더 둘 수 없으므로 O가 X보다 정확히 하나 많아야 합니다.
  plays-on-after-x-wins:
    input: '["XXX", ".OO", ".OO"]'
    en: Once X has won, O makes no further move, so there are as many O as X.
    ko: X가 이기면 O는 더 둘 수 없으므로 O와 X의 개수가 같아야 합니다.
  two-lines-at-once:
    input: '["OOO", "OXX", "OXX"]'
    en: The last move of O can complete two lines at once.
    ko: O의 마지막 수 하나로 두 줄이 동시에 완성될 수 있습니다.
