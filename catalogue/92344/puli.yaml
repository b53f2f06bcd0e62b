title: 파괴되지 않은 건물
level: 3
set: 2022 KAKAO BLIND RECRUITMENT
signature: int solution(int[][] board, int[][] skill)
where: |
  1 <= len(board) <= 1000
  1 <= len(board[i]) <= 1000
  1 <= board <= 1000
  1 <= len(skill) <= 250000
  skill[i] = [type, r1, c1, r2, c2, degree]
  1 <= type <= 2
  0 <= r1 <= r2 < len(board)
  0 <= c1 <= c2 <= 999
  1 <= degree <= 500
large: [largest]
efficiency:
  largest: {python: 29, java: 2, javascript: 29, cpp: 0.53}
random_size: 10
picture:
  cells:
    other: [durability at the end, 마지막 내구도]
  marked: [still standing, 파괴되지 않은 건물]
traps:
  exactly-zero:
    input: "[[2]], [[1, 0, 0, 0, 0, 2]]"
    en: A building whose durability ends at exactly 0 is destroyed.
    ko: 최종 내구도가 정확히 0인 건물도 파괴된 건물입니다.
  below-zero:
    input: "[[1]], [[1, 0, 0, 0, 0, 3], [2, 0, 0, 0, 0, 1]]"
    en: Durability goes on falling below 0, and a repair starts from there.
    ko: 내구도는 0 아래로도 계속 내려가며, 회복도 그 값에서부터 더해집니다.
  fourth-corner:
    input: "[[1, 1], [1, 1]], [[2, 0, 0, 0, 0, 1]]"
    en: A two-dimensional prefix sum needs a mark at all four corners of each rectangle.
    ko: 2차원 누적 합을 쓰려면 직사각형의 네 모서리에 모두 값을 표시해야 합니다.
  cell-by-cell:
    shape: largest
    costly: true
    en: Applying 250,000 skills cell by cell to a million buildings is too slow.
    ko: 스킬 250,000개를 건물 100만 개에 한 칸씩 적용하면 시간 초과가 납니다.
