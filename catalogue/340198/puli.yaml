title: "[PCCE 기출문제] 10번 / 공원"
level: 1
set: PCCE 기출문제
signature: int solution(int[] mats, String[][] park)
# As in the statement's picture, the park is a rectangle and the letters are capitals.
where: |
  1 <= len(mats) <= 10
  1 <= mats <= 20
  distinct(mats)
  1 <= len(park) <= 50
  1 <= len(park[i]) <= 50
  park matches "(-1|[A-Z])"
large: [largest, empty-park]
random_size: 16
picture:
  cells:
    -1: [free, 빈자리]
    other: [taken, 사람이 있는 자리]
  marked: [under the mat, 돗자리를 까는 자리]
traps:
  misses-the-edge:
    input: '[1], [["-1"]]'
    en: A mat may reach the last row and the last column.
    ko: 돗자리는 공원의 마지막 행과 마지막 열에 딱 맞게 깔 수도 있습니다.
  first-that-fits:
    input: '[1, 2], [["-1", "-1"], ["-1", "-1"]]'
    en: The mats come in any order, and the largest that fits is wanted.
    ko: mats는 정렬되어 있지 않으며, 깔 수 있는 것 중 가장 큰 돗자리를 골라야 합니다.
