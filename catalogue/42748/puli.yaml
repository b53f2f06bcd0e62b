title: K번째수
level: 1
set: 정렬
signature: int[] solution(int[] array, int[][] commands)
where: |
  1 <= len(array) <= 100
  1 <= array <= 100
  1 <= len(commands) <= 50
  commands[i] = [first, last, k]
  1 <= first <= last <= len(array)
  1 <= k <= 100
  k <= last - first + 1
large: [largest, ties]
traps:
  sorts-as-text:
    input: "[10, 9], [[1, 2, 1]]"
    en: Sorted as text, which JavaScript's sort() does by default, 10 comes before 9.
    ko: JavaScript의 기본 sort()처럼 문자열 순서로 정렬하면 10이 9보다 앞에 옵니다.
  changes-the-array:
    input: "[2, 1], [[1, 2, 1], [1, 1, 1]]"
    en: Every command works on the original array, not on one that an earlier command sorted.
    ko: 모든 명령은 앞 명령이 정렬해 놓은 배열이 아니라 원래 배열에 적용합니다.
  drops-duplicates:
    input: "[1, 1, 2], [[1, 3, 2]]"
    en: Equal numbers each keep a place of their own in the sorted part.
    ko: 같은 수가 여러 개 있어도 정렬한 뒤 각각 한 자리씩 차지합니다.
