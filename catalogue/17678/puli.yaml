title: "[1차] 셔틀버스"
level: 3
set: 2018 KAKAO BLIND RECRUITMENT
signature: String solution(int n, int t, int m, String[] timetable)
where: |
  1 <= n <= 10
  1 <= t <= 60
  1 <= m <= 45
  1 <= len(timetable) <= 2000
  timetable matches "([01][0-9]|2[0-3]):[0-5][0-9]"
large: [largest, rush]
traps:
  arrives-with-the-bus:
    input: '1, 1, 1, ["09:00"]'
    en: Someone who comes in the same minute as the bus still gets on.
    ko: 셔틀이 도착하는 바로 그 시각에 온 크루도 탈 수 있습니다.
  borrows-an-hour:
    input: '1, 1, 1, ["08:00"]'
    en: The minute before a full hour is minute 59 of the hour before.
    ko: 정각의 1분 전은 한 시간 앞의 59분입니다.
  not-sorted:
    input: '1, 1, 1, ["08:30", "08:10"]'
    en: The timetable is not in order of time.
    ko: timetable은 시각 순서로 정렬되어 있지 않습니다.
  seats-do-not-carry-over:
    input: '2, 10, 1, ["09:05"]'
    en: Seats left empty on an earlier bus are of no use to those who come later.
    ko: 앞 셔틀에 빈자리가 남았더라도 그 뒤에 온 크루는 그 자리에 탈 수 없습니다.
