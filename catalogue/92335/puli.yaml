title: k진수에서 소수 개수 구하기
level: 2
set: 2022 KAKAO BLIND RECRUITMENT
signature: int solution(int n, int k)
where: |
  1 <= n <= 1000000
  3 <= k <= 10
large: [maximum, long-prime]
traps:
  divides-all-the-way:
    input: "88657, 3"
    costly: true
    en: Trying every divisor below a 13-digit prime is too slow, and those up to its square root are enough.
    ko: 13자리 소수를 끝까지 나눠 보면 시간 초과가 나며, 제곱근까지만 확인하면 충분합니다.
  one-as-prime:
    input: "102, 10"
    en: 1 is not a prime.
    ko: 1은 소수가 아닙니다.
  empty-piece:
    input: "2003, 10"
    en: Splitting at zeros leaves empty pieces where zeros are adjacent or come last.
    ko: 0이 연달아 나오거나 맨 끝에 있으면 0으로 나눈 조각 중에 빈 문자열이 생깁니다.
  beyond-int:
    input: "88657, 3"
    en: A piece read as a decimal number can have 13 digits, too many for a 32-bit integer.
    ko: 조각을 10진수로 읽으면 13자리까지 커지므로 int 범위를 넘습니다.
