title: 크레인 인형뽑기 게임
level: 1
set: 2019 카카오 개발자 겨울 인턴십
signature: int solution(int[][] board, int[] moves)
where: |
  5 <= len(board) <= 30
  len(board[i]) = len(board)
  0 <= board <= 100
  1 <= len(moves) <= 1000
  1 <= moves <= len(board)
large: [largest, maximum]
picture:
  cells:
    0: [empty, 빈칸]
    other: [kind of doll, 인형의 종류]
  marked: [picked up, 집는 인형]
  notes: [the move that picks it, 집는 차례]
  axes: 1
traps:
  counts-pairs:
    input: "[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[7,7,0,0,0]], [1, 2]"
    en: The answer counts dolls, so each pair that bursts adds 2.
    ko: 사라진 인형의 개수를 세므로 한 번 터질 때마다 2를 더해야 합니다.
  picks-from-an-empty-column:
    input: "[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[7,0,7,0,0]], [1, 2, 3]"
    en: A move on an empty column puts nothing into the basket.
    ko: 인형이 없는 열에서 크레인을 작동하면 바구니에 아무것도 담기지 않습니다.
  forgets-the-doll-below:
    input: "[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[1,2,2,1,0]], [1, 2, 3, 4]"
    en: After a pair bursts, the doll below it can pair with the next one.
    ko: 두 인형이 터지고 나면 그 아래에 있던 인형이 다음 인형과 만나 터질 수 있습니다.
