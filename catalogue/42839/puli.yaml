title: 소수 찾기
level: 2
set: 완전탐색
signature: int solution(String numbers)
where: |
  1 <= len(numbers) <= 7
  numbers in "0-9"
large: [seven-different, large-primes]
# Many solutions sieve up to the largest number on every call.
random_size: 4
traps:
  zero-and-one:
    input: '"10"'
    en: Neither 0 nor 1 is a prime.
    ko: 0과 1은 소수가 아닙니다.
  counts-twice:
    input: '"02"'
    en: A number counts once, even if it can also be made with a 0 in front.
    ko: 앞에 0을 붙여 만든 수도 같은 수이므로 한 번만 세어야 합니다.
  square-of-a-prime:
    input: '"49"'
    en: The square root itself must be tried as a divisor, or squares such as 4, 9 and 49 pass for primes.
    ko: 제곱근까지 포함해서 나눠 보지 않으면 4, 9, 49 같은 제곱수를 소수로 세게 됩니다.
  tries-every-divisor:
    shape: large-primes
    costly: true
    en: Dividing a seven-digit prime by every smaller number is slow; those up to its square root are enough.
    ko: 일곱 자리 소수를 그보다 작은 모든 수로 나눠 보면 시간 초과가 날 수 있으며, 제곱근까지만 확인하면 됩니다.
