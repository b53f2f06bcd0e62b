title: 주사위 고르기
level: 3
set: 2024 KAKAO WINTER INTERNSHIP
signature: int[] solution(int[][] dice)
where: |
  2 <= len(dice) <= 10
  len(dice) % 2 = 0
  len(dice[i]) = 6
  1 <= dice <= 100
random_size: 2
large: [largest 3, ten-dice]
traps:
  largest-total:
    input: "[[1, 1, 1, 1, 1, 100], [2, 2, 2, 2, 2, 2]]"
    en: The dice with the largest total need not win most often.
    ko: 눈의 합이 가장 큰 주사위가 가장 자주 이기는 것은 아닙니다.
  repeated-sums:
    input: "[[1, 4, 4, 4, 4, 4], [2, 3, 3, 3, 3, 5]]"
    en: A sum counts once for every way to roll it.
    ko: 같은 합이라도 나오는 경우의 수만큼 세어야 합니다.
  draws-as-wins:
    input: "[[1, 1, 2, 4, 4, 4], [1, 2, 2, 3, 4, 4], [1, 1, 3, 4, 4, 4], [1, 1, 2, 3, 4, 4]]"
    en: A draw is not a win, and counting it as one can change the best choice.
    ko: 무승부는 승리가 아니며, 승리로 세면 최선의 조합이 달라질 수 있습니다.
  every-roll:
    shape: ten-dice
    costly: true
    en: Ten dice fall in 60 million ways, too many to go through for each of 252 choices.
    ko: 주사위 10개의 결과 약 6천만 가지를 252가지 조합마다 모두 비교하면 시간 초과가 납니다.
