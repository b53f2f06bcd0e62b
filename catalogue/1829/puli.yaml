title: 카카오프렌즈 컬러링북
level: 2
set: 2017 카카오코드 예선
signature: int[] solution(int m, int n, int[][] picture)
where: |
  1 <= m, n <= 100
  len(picture) = m
  len(picture[i]) = n
  0 <= picture <= 2147483647
inputs: ["2, 2, [[0, 0], [0, 0]]"]
random_size: 12
large: [bands, many-colours]
picture:
  cells:
    0: [not coloured, 색칠하지 않는 칸]
    other: [colour, 색]
  marked: [in an area, 영역]
  notes: [the area's number, 영역 번호]
traps:
  joins-colours:
    input: "1, 2, [[1, 2]]"
    en: Neighbouring cells are in one area only if they have the same colour.
    ko: 이웃한 칸이라도 색이 같아야만 같은 영역입니다.
  counts-blank-cells:
    input: "1, 2, [[1, 0]]"
    en: Cells with 0 are not coloured, and form no area.
    ko: 값이 0인 칸은 색칠하지 않으므로 영역으로 세지 않습니다.
