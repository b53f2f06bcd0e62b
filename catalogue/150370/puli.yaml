title: 개인정보 수집 유효기간
level: 1
set: 2023 KAKAO BLIND RECRUITMENT
signature: int[] solution(String today, String[] terms, String[] privacies)
where: |
  today matches "20([01][0-9]|2[0-2])[.](0[1-9]|1[0-2])[.](0[1-9]|1[0-9]|2[0-8])"
  1 <= len(terms) <= 20
  terms matches "[A-Z] (100|[1-9][0-9]?)"
  1 <= len(privacies) <= 100
  privacies matches "20([01][0-9]|2[0-2])[.](0[1-9]|1[0-2])[.](0[1-9]|1[0-9]|2[0-8]) [A-Z]"
large: [largest, maximum]
traps:
  expires-today:
    input: '"2010.04.10", ["A 2"], ["2010.02.10 A"]'
    en: A record must go on the very day its months have passed.
    ko: 유효기간만큼의 달이 지난 바로 그날부터 파기해야 합니다.
  ends-in-december:
    input: '"2011.12.05", ["A 13"], ["2010.11.06 A", "2010.11.04 A"]'
    en: When the month and the period add up to a multiple of 12, the period ends in December, not in month 0 of the next year.
    ko: 수집한 달과 유효기간의 합이 12의 배수이면 다음 해 0월이 아니라 12월입니다.
  several-years:
    input: '"2013.02.01", ["A 30"], ["2010.08.01 A", "2010.09.01 A"]'
    en: A period of up to 100 months can carry the year more than once.
    ko: 유효기간은 최대 100달이므로 해가 여러 번 넘어갈 수 있습니다.
