title: 산 모양 타일링
level: 3
set: 2024 KAKAO WINTER INTERNSHIP
signature: int solution(int n, int[] tops)
where: |
  1 <= n <= 100000
  len(tops) = n
  0 <= tops <= 1
large: [largest, maximum]
traps:
  shared-triangle:
    input: "2, [0, 0]"
    en: Two neighbouring rhombuses cannot both cover the triangle between them.
    ko: 이웃한 두 마름모가 그 사이의 삼각형 하나를 함께 덮을 수는 없습니다.
  last-sum-not-reduced:
    input: "7, [1, 1, 1, 1, 1, 1, 1]"
    en: The sum of two remainders can reach 10007, so the last sum needs its remainder taken too.
    ko: 나머지끼리 더한 값도 10007 이상일 수 있으므로 마지막 합에도 나머지 연산을 해야 합니다.
  reduced-only-at-the-end:
    input: "17, [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]"
    en: The count soon outgrows a fixed-size integer unless the remainder is taken at each step.
    ko: 경우의 수가 금방 정수 범위를 넘으므로 계산하는 도중에도 10007로 나눈 나머지를 구해야 합니다.
