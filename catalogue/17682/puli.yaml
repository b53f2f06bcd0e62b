title: "[1차] 다트 게임"
level: 1
set: 2018 KAKAO BLIND RECRUITMENT
signature: int solution(String dartResult)
where: |
  dartResult matches "((10|[0-9])[SDT][*#]?){3}"
large: [largest]
traps:
  ten-points:
    input: '"3S10D0S"'
    en: A score of 10 has two digits, and a score of 0 can come too.
    ko: 10점은 두 자리 수이고, 0점도 따로 나올 수 있습니다.
  star-on-the-first-throw:
    input: '"2S*1S4S"'
    en: A star on the first throw has no earlier score to double.
    ko: 첫 번째 기회의 스타상은 앞 점수가 없으므로 그 점수만 2배로 만듭니다.
  star-doubles-everything:
    input: '"5S1S2S*"'
    en: A star on the third throw leaves the first score as it is.
    ko: 세 번째 기회의 스타상은 첫 번째 점수에 영향을 주지 않습니다.
