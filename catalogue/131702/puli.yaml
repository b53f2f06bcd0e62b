title: 고고학 최고의 발견
level: 3
set: 연습문제
signature: int solution(int[][] clockHands)
where: |
  2 <= len(clockHands) <= 8
  len(clockHands[i]) = len(clockHands)
  0 <= clockHands <= 3
large: [six, seven, eight]
random_size: 3
picture:
  cells:
    other: [quarter turns from 12 o'clock, 12시에서 90°씩 돌아간 횟수]
  marked: [turned, 돌리는 시계]
  notes: [times turned, 돌리는 횟수]
traps:
  first-solution:
    input: "[[3, 3, 0, 0], [3, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]"
    en: A puzzle can have several solutions, and the one with the fewest turns counts.
    ko: 퍼즐을 푸는 방법이 여러 가지일 수 있으며, 그중 조작 횟수가 가장 적은 것을 구해야 합니다.
  three-turns:
    input: "[[1, 1], [1, 0]]"
    en: A clock may have to be turned three times, in the top row too.
    ko: 첫 행의 시계도 세 번까지 돌려야 할 수 있습니다.
