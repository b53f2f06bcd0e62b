title: "[1차] 비밀지도"
level: 1
set: 2018 KAKAO BLIND RECRUITMENT
signature: String[] solution(int n, int[] arr1, int[] arr2)
where: |
  1 <= n <= 16
  len(arr1) = n
  len(arr2) = n
  0 <= arr1, arr2 <= 65535
large: [largest, maximum]
traps:
  leading-blanks:
    input: "2, [1, 2], [0, 1]"
    en: Every row has n cells, even where its number has fewer binary digits.
    ko: 이진수의 자릿수가 n보다 적어도 앞을 공백으로 채워 n칸을 만들어야 합니다.
  wall-on-both:
    input: "2, [2, 3], [3, 0]"
    en: A cell that is a wall on both maps is a wall, which XOR gets wrong.
    ko: 두 지도에서 모두 벽인 칸도 벽이므로 XOR로 합치면 틀립니다.
  mirrored-row:
    input: "2, [2, 3], [0, 0]"
    en: The highest bit is the leftmost cell.
    ko: 가장 높은 자리의 비트가 맨 왼쪽 칸입니다.
