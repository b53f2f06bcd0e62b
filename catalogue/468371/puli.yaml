title: 노란불 신호등
level: 1
set: 2025 카카오 하반기 1차
signature: int solution(int[][] signals)
where: |
  2 <= len(signals) <= 5
  signals[i] = [green, yellow, red]
  1 <= green, yellow, red <= 18
  green + yellow + red <= 20
large: [largest, never]
traps:
  counts-from-zero:
    input: "[[1, 1, 1], [1, 1, 2]]"
    en: Time starts at second 1, so a light that is green for G seconds turns yellow at G + 1.
    ko: 시간은 1초부터 세므로 초록불이 G초 동안 켜지면 노란불은 G + 1초에 켜집니다.
  only-as-they-turn:
    input: "[[1, 2, 1], [2, 1, 1]]"
    en: The lights need only be yellow in the same second, not turn yellow together.
    ko: 노란불이 동시에 켜지기 시작하지 않아도, 같은 시각에 모두 노란불이기만 하면 됩니다.
  gives-up-early:
    input: "[[17, 1, 1], [15, 1, 1], [14, 1, 1], [13, 1, 1], [11, 1, 1]]"
    en: The answer can be nearly the least common multiple of the cycles, which reaches 1,007,760.
    ko: 답은 주기들의 최소공배수에 가까울 수 있고, 최소공배수는 1,007,760까지 커집니다.
