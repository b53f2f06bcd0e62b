title: 문자열 압축
level: 2
set: 2020 KAKAO BLIND RECRUITMENT
signature: int solution(String s)
where: |
  1 <= len(s) <= 1000
  s in "a-z"
large: [largest, minimum, long-runs]
random_size: 40
traps:
  one-letter:
    input: '"a"'
    en: A string of one letter has no unit up to half its length, and its answer is 1.
    ko: 길이가 1인 문자열은 절반 길이까지의 단위가 하나도 없고, 답은 1입니다.
  long-count:
    input: '"aaaaaaaaaab"'
    en: A count of 10 or more takes more than one character.
    ko: 반복 횟수가 10 이상이면 숫자가 두 글자 이상을 차지합니다.
  drops-the-rest:
    input: '"ababc"'
    en: The letters left after the last whole unit still count.
    ko: 단위대로 자르고 마지막에 남는 글자도 길이에 넣어야 합니다.
  stops-before-half:
    input: '"abcabc"'
    en: The best unit can be exactly half of the string.
    ko: 정확히 절반 길이로 자를 때 가장 짧아질 수도 있습니다.
