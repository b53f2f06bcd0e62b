title: "[PCCP 기출문제] 4번 / 수식 복원하기"
level: 3
set: PCCP 기출문제
signature: String[] solution(String[] expressions)
where: |
  2 <= len(expressions) <= 100
  expressions matches "(0|[1-8][0-8]?) [+-] (0|[1-8][0-8]?) = (X|0|[1-8][0-8]{0,2})"
large: [largest]
random_size: 10
traps:
  digits-of-erased-sums:
    input: '["1 + 1 = X", "2 + 0 = X"]'
    en: The digits of an expression rule out bases even when its result is erased.
    ko: 결괏값이 지워진 수식에 나오는 숫자도 가능한 진법을 좁혀 줍니다.
  several-bases-agree:
    input: '["1 + 0 = 1", "2 - 1 = X"]'
    en: A result is certain if all possible bases give the same digits, however many bases those are.
    ko: 가능한 진법이 여러 개여도 결과가 모두 같으면 ?가 아니라 그 값을 채워야 합니다.
  result-is-zero:
    input: '["1 + 1 = 10", "1 - 1 = X"]'
    en: A result of zero is written as 0, not as an empty text.
    ko: 진법을 변환할 때 결괏값 0이 빈 문자열이 되면 안 됩니다.
  base-one:
    input: '["0 + 0 = 0", "0 - 0 = X"]'
    en: The base is at least 2, even if every digit is 0.
    ko: 나오는 숫자가 모두 0이어도 진법은 2 이상입니다.
