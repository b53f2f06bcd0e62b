title: 등굣길
level: 3
set: 동적계획법(Dynamic Programming)
signature: int solution(int m, int n, int[][] puddles)
where: |
  1 <= m, n <= 100
  0 <= len(puddles) <= 10
  puddles[i] = [x, y]
  1 <= x <= m
  1 <= y <= n
  distinct(x, y)
large: [dry, ten-puddles]
efficiency:
  dry: {python: 0.5, java: 1.5, javascript: 1, cpp: 0.5}
  ten-puddles: {python: 0.5, java: 1.5, javascript: 1, cpp: 0.5}
picture:
  cells:
    .: [dry, 길]
    "#": [puddle, 물에 잠긴 곳]
  marked: [on a shortest path, 최단 경로가 지나는 칸]
  start: first
  goal: last
  axes: 1
traps:
  walks-every-path:
    input: "30, 30, []"
    costly: true
    en: A 100 by 100 grid has far too many paths to follow one by one.
    ko: 100 x 100 격자에서 경로를 하나씩 따라가며 세면 시간 초과가 납니다.
  column-first:
    input: "3, 2, [[2, 1]]"
    en: A puddle is given as its column and then its row, in the same order as m and n.
    ko: 물에 잠긴 지역의 좌표는 m, n과 같은 순서인 (열, 행)으로 주어집니다.
  puddle-on-the-border:
    input: "3, 3, [[2, 1], [1, 2]]"
    en: A puddle in the first row or column cuts off the rest of that row or column.
    ko: 첫 행이나 첫 열에 웅덩이가 있으면 그 줄의 뒤쪽 칸에는 갈 수 없습니다.
  no-remainder:
    input: "18, 19, []"
    en: The answer is the remainder by 1,000,000,007 of a count that can outgrow even 64 bits.
    ko: 경로의 수는 64비트 범위도 넘을 수 있으며, 답은 이를 1,000,000,007로 나눈 나머지입니다.
