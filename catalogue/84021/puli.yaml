title: 퍼즐 조각 채우기
level: 3
set: 깊이/너비 우선 탐색(DFS/BFS)
signature: int solution(int[][] game_board, int[][] table)
where: |
  3 <= len(game_board) <= 50
  len(game_board[i]) = len(game_board)
  len(table) = len(game_board)
  len(table[i]) = len(game_board)
  0 <= game_board, table <= 1
large: [crowded]
random_size: 7
picture:
  cells:
    0: [hole, 빈칸]
    1: [filled, 채워진 칸]
  marked: [a piece fills it, 조각으로 채우는 칸]
  notes: [the piece's number, 조각 번호]
traps:
  flips-a-piece:
    input: "[[0, 0, 1], [1, 0, 0], [1, 1, 1]], [[0, 1, 1], [1, 1, 0], [0, 0, 0]]"
    en: A piece does not fit the hole of its mirror image.
    ko: 조각을 뒤집어야만 맞는 빈칸에는 넣을 수 없습니다.
  piece-used-twice:
    input: "[[0, 1, 0], [1, 1, 1], [1, 1, 1]], [[1, 0, 0], [0, 0, 0], [0, 0, 0]]"
    en: A piece fills only one hole.
    ko: 한 번 사용한 조각은 다시 쓸 수 없습니다.
  hole-filled-twice:
    input: "[[0, 1, 1], [1, 1, 1], [1, 1, 1]], [[1, 0, 1], [0, 0, 0], [0, 0, 0]]"
    en: A hole takes only one piece.
    ko: 이미 채운 빈칸에는 조각을 또 넣을 수 없습니다.
  three-directions:
    input: "[[0, 0, 1], [0, 1, 1], [1, 1, 1]], [[1, 1, 0], [0, 1, 0], [0, 0, 0]]"
    en: A piece may fit in only one of its four directions.
    ko: 조각은 네 방향 중 한 방향으로만 맞을 수도 있습니다.
