title: 행렬과 연산
level: 4
set: 2022 KAKAO TECH INTERNSHIP
signature: int[][] solution(int[][] rc, String[] operations)
where: |
  2 <= len(rc) <= 50000
  2 <= len(rc[i]) <= 50000
  1 <= rc <= 1000000
  1 <= len(operations) <= 100000
  operations in {"Rotate", "ShiftRow"}
large: [wide, tall, square]
efficiency:
  square: {python: 7.5, java: 2.5, javascript: 2.5, cpp: 2.5}
  tall: {python: 14, java: 14, javascript: 14, cpp: 14}
  wide: {python: 12, java: 4.1, javascript: 4.1, cpp: 4.1}
random_size: 10
picture:
  cells:
    other: [a value after all operations, 연산을 모두 마친 뒤의 값]
traps:
  two-columns:
    input: '[[1, 2], [3, 4]], ["Rotate"]'
    en: With only two columns, nothing lies between the first column and the last.
    ko: 열이 두 개뿐이면 첫 열과 끝 열 사이에 원소가 하나도 없습니다.
  edges-not-shifted:
    input: '[[1, 2, 3], [4, 5, 6]], ["ShiftRow"]'
    en: ShiftRow moves whole rows, with their items in the first and the last column.
    ko: ShiftRow는 행 전체를 옮기므로 첫 열과 끝 열의 원소도 함께 내려가야 합니다.
  item-by-item:
    shape: wide
    costly: true
    en: Moving each item of the border for every Rotate is too slow when a side has 50,000 of them.
    ko: Rotate마다 테두리의 원소를 하나씩 옮기면 한 변이 50,000일 때 시간 초과가 납니다.
