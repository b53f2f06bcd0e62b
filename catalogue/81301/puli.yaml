title: 숫자 문자열과 영단어
level: 1
set: 2021 카카오 채용연계형 인턴십
signature: int solution(String s)
where: |
  1 <= len(s) <= 50
  s in "a-z0-9"
large: [largest, longest]
traps:
  replaces-once:
    input: '"oneone"'
    en: The same word can come more than once, and each must become its digit.
    ko: 같은 영단어가 여러 번 나올 수 있으므로 처음 하나만이 아니라 모두 바꿔야 합니다.
  loses-zero:
    input: '"1zero"'
    en: The word zero stands for 0, which a condition takes for false or for not found.
    ko: zero의 값 0은 조건문에서 거짓으로 취급되므로, 찾지 못한 경우와 구별해야 합니다.
  words-run-together:
    input: '"twosix"'
    en: Words can follow each other with no digit between them.
    ko: 영단어 사이에 숫자가 없이 여러 단어가 이어서 나올 수 있습니다.
