title: 보행자 천국
level: 3
set: 2017 카카오코드 예선
signature: int solution(int m, int n, int[][] cityMap)
where: |
  1 <= m, n <= 500
  # The statement does not say how many routes there are where the start is the goal.
  m + n >= 3
  len(cityMap) = m
  len(cityMap[i]) = n
  0 <= cityMap <= 2
large: [largest, open, few-signs]
picture:
  cells:
    0: [open, 통행 가능]
    2: [no turning, 회전 금지]
    1: [closed, 통행 금지]
  start: first
  goal: last
traps:
  turns-at-a-sign:
    input: "2, 2, [[0, 2], [0, 0]]"
    en: A car goes straight through a cell marked 2, and cannot turn there.
    ko: 값이 2인 칸에서는 방향을 바꿀 수 없고 직진만 할 수 있습니다.
  skips-one-sign:
    input: "2, 4, [[0, 0, 0, 0], [0, 2, 2, 0]]"
    en: Several cells marked 2 can follow each other, and a car goes straight through them all.
    ko: 값이 2인 칸이 연달아 있으면 그 칸들을 모두 직진으로 지나가야 합니다.
  no-remainder:
    shape: open
    en: The answer is the number of routes modulo 20170805.
    ko: 경로의 수를 20170805로 나눈 나머지를 반환해야 합니다.
