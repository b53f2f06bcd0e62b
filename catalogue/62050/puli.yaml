title: 지형 이동
level: 4
set: Summer/Winter Coding(2019)
signature: int solution(int[][] land, int height)
where: |
  4 <= len(land) <= 300
  len(land[i]) = len(land)
  1 <= land, height <= 10000
large: [rugged, patchy, chequered]
picture:
  cells:
    other: [height, 높이]
  marked: [end of a ladder, 사다리를 놓는 칸]
traps:
  height-itself:
    input: "[[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 2]], 1"
    en: A difference of exactly height needs no ladder.
    ko: 높이 차가 정확히 height이면 사다리 없이 이동할 수 있습니다.
  pays-the-excess:
    input: "[[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 3]], 1"
    en: A ladder costs the whole difference, not only the part above height.
    ko: 사다리 비용은 height를 넘는 만큼이 아니라 두 칸의 높이 차 전체입니다.
  cheapest-of-each-area:
    input: "[[1, 3, 7, 9], [1, 3, 7, 9], [1, 3, 7, 9], [1, 3, 7, 9]], 1"
    en: The cheapest ladder out of each area need not connect all the areas.
    ko: 구역마다 가장 싼 사다리를 하나씩 놓는 것만으로는 모든 구역이 이어지지 않을 수 있습니다.
