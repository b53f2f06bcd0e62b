title: 땅따먹기
level: 2
set: 연습문제
signature: int solution(int[][] land)
where: |
  1 <= len(land) <= 100000
  len(land[i]) = 4
  1 <= land <= 100
random_size: 9
large: [largest, maximum]
efficiency:
  largest: {python: 21, java: 1.5, javascript: 1, cpp: 0.72}
  maximum: {python: 18, java: 1.5, javascript: 1, cpp: 0.7}
picture:
  cells:
    other: [score, 점수]
  marked: [stepped on, 밟는 칸]
  axes: 1
traps:
  best-of-each-row:
    input: "[[2, 1, 1, 1], [9, 1, 1, 1]]"
    en: The best cell of one row can bar a much better one in the next.
    ko: 각 행에서 가장 큰 칸을 고르면 다음 행의 훨씬 큰 칸을 밟지 못할 수 있습니다.
  tries-every-way:
    shape: largest
    costly: true
    en: The number of ways down triples with each row, so they cannot all be tried.
    ko: 내려오는 경로는 한 행마다 3배로 늘어나므로 모두 탐색하면 시간 초과가 납니다.
