title: 주차 요금 계산
level: 2
set: 2022 KAKAO BLIND RECRUITMENT
signature: int[] solution(int[] fees, String[] records)
where: |
  fees = [base_time, base_fee, unit_time, unit_fee]
  1 <= base_time, unit_time <= 1439
  0 <= base_fee <= 100000
  1 <= unit_fee <= 10000
  1 <= len(records) <= 1000
  records matches "([01][0-9]|2[0-3]):[0-5][0-9] [0-9]{4} (IN|OUT)"
large: [largest, sorted]
traps:
  enters-at-midnight:
    input: '[1, 0, 1, 1], ["00:00 0001 IN"]'
    en: A car that never leaves stays until 23:59, even if it came in at 00:00.
    ko: 출차 기록이 없는 차는 00:00에 입차했더라도 23:59까지 주차한 것으로 계산합니다.
  rounds-down:
    input: '[1, 0, 2, 1], ["01:00 0001 IN", "01:02 0001 OUT"]'
    en: A unit of time that has only begun is charged in full.
    ko: 초과 시간이 단위 시간으로 나누어떨어지지 않으면 올림해야 합니다.
  charges-each-stay:
    input: '[5, 7, 1, 1], ["01:00 0001 IN", "01:01 0001 OUT", "23:58 0001 IN"]'
    en: A car's stays are added up first, and then charged once.
    ko: 같은 차가 여러 번 주차하면 시간을 모두 더한 뒤 요금을 한 번만 계산합니다.
  order-of-arrival:
    input: '[1, 0, 1, 1], ["23:56 0002 IN", "23:57 0001 IN"]'
    en: The fees go in order of car number, not of arrival.
    ko: 요금은 입차한 순서가 아니라 차량 번호가 작은 순서로 담아야 합니다.
