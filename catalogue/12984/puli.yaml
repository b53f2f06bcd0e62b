title: 지형 편집
level: 4
set: Summer/Winter Coding(~2018)
signature: long solution(int[][] land, int P, int Q)
where: |
  1 <= len(land) <= 300
  len(land[i]) = len(land)
  0 <= land <= 1e9
  1 <= P, Q <= 100
random_size: 6
large: [any-heights, two-heights]
efficiency:
  any-heights: {python: 9.7, java: 3.2, javascript: 3.2, cpp: 3.2}
  two-heights: {python: 9.4, java: 3.1, javascript: 3.1, cpp: 3.1}
picture:
  cells:
    other: [height, 높이]
  marked: [its height changes, 높이를 바꾸는 칸]
traps:
  average-height:
    input: "[[0, 0], [0, 8]], 1, 1"
    en: The cheapest height can be far from the average one.
    ko: 비용이 가장 적은 높이는 평균 높이와 크게 다를 수 있습니다.
  median-height:
    input: "[[0, 1], [1, 1]], 4, 1"
    en: Adding and removing have different prices, so the median height need not be the cheapest.
    ko: 추가 비용과 제거 비용이 다르므로, 높이의 중간값이 최선이 아닐 수 있습니다.
  tries-every-height:
    shape: any-heights
    costly: true
    en: Going over all 90,000 cells for each possible height is too slow.
    ko: 가능한 높이마다 90,000칸을 모두 다시 계산하면 시간 초과가 납니다.
