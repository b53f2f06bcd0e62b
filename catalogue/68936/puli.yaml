title: 쿼드압축 후 개수 세기
level: 2
set: 월간 코드 챌린지 시즌1
signature: int[] solution(int[][] arr)
where: |
  1 <= len(arr) <= 1024
  len(arr[i]) = len(arr)
  0 <= arr <= 1
inputs: ["[[0]]", "[[1]]", "[[0, 0], [0, 0]]"]
large: [largest, noise, last-cell-differs]
picture:
  cells:
    0: [zero, 0인 칸]
    1: [one, 1인 칸]
  marked: [compressed, 압축되는 칸]
  notes: [the square's number, 압축된 영역의 번호]
traps:
  always-splits:
    input: "[[1, 1], [1, 1]]"
    en: If the whole array has one value, it becomes a single number without being split.
    ko: 배열 전체가 같은 값이면 쪼개지 않고 숫자 하나로 압축합니다.
