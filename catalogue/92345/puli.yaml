title: 사라지는 발판
level: 3
set: 2022 KAKAO BLIND RECRUITMENT
signature: int solution(int[][] board, int[] aloc, int[] bloc)
where: |
  1 <= len(board) <= 5
  1 <= len(board[i]) <= 5
  0 <= board <= 1
  aloc = [a_row, a_column]
  bloc = [b_row, b_column]
  0 <= a_row, a_column, b_row, b_column <= 4
large: [largest, nearly-full]
picture:
  cells:
    1: [platform, 발판]
    0: [none, 발판 없음]
  notes: [who starts here, 여기서 출발하는 플레이어]
traps:
  stands-on-nothing:
    input: "[[1, 1, 1]], [0, 1], [0, 1]"
    en: A player whose platform has vanished loses at once, even with another one next to it.
    ko: 서 있던 발판이 사라지면 옆에 다른 발판이 있어도 바로 패배합니다.
  opponent-blocks:
    input: "[[1, 1]], [0, 0], [0, 1]"
    en: A player may step onto the platform where the opponent stands.
    ko: 상대가 서 있는 발판으로도 이동할 수 있습니다.
  loser-hurries:
    input: "[[1, 1, 1], [1, 1, 1]], [0, 0], [0, 1]"
    en: The winner ends the game as early as possible, but the loser makes it last.
    ko: 이기는 쪽은 최대한 빨리 끝내고, 지는 쪽은 최대한 오래 버팁니다.
