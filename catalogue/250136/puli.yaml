title: "[PCCP 기출문제] 2번 / 석유 시추"
level: 2
set: PCCP 기출문제
signature: int solution(int[][] land)
where: |
  1 <= len(land) <= 500
  1 <= len(land[i]) <= 500
  0 <= land <= 1
large: [all-oil, patchy, winding]
efficiency:
  all-oil: {python: 24, java: 6.3, javascript: 24, cpp: 0.5}
  patchy: {python: 13, java: 9.7, javascript: 13, cpp: 2.2}
  winding: {python: 10, java: 3, javascript: 10, cpp: 0.5}
random_size: 12
picture:
  cells:
    0: [ground, 빈 땅]
    1: [oil, 석유]
  marked: [drawn by the drill, 뽑는 석유]
traps:
  pool-counted-twice:
    input: "[[1, 1], [0, 1], [1, 1]]"
    en: A pool counts once, even if the pipe leaves it and enters it again.
    ko: 시추관이 같은 덩어리를 여러 번 지나도 한 번만 더해야 합니다.
  pools-told-by-size:
    input: "[[1], [0], [1]]"
    en: Two different pools may have the same size.
    ko: 크기가 같아도 서로 다른 덩어리일 수 있습니다.
  searches-for-each-column:
    shape: all-oil
    costly: true
    en: Measuring the same pool anew for each of 500 columns is too slow.
    ko: 열마다 같은 덩어리를 다시 탐색하면 시간 초과가 납니다.
