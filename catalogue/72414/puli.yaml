title: 광고 삽입
level: 3
set: 2021 KAKAO BLIND RECRUITMENT
signature: String solution(String play_time, String adv_time, String[] logs)
where: |
  play_time matches "[0-9]{2}:[0-5][0-9]:[0-5][0-9]"
  adv_time matches "[0-9]{2}:[0-5][0-9]:[0-5][0-9]"
  1 <= len(logs) <= 300000
  logs matches "[0-9]{2}:[0-5][0-9]:[0-5][0-9]-[0-9]{2}:[0-5][0-9]:[0-5][0-9]"
large: [many-views, long-views]
random_size: 8
traps:
  counts-the-end:
    input: '"00:00:03", "00:00:01", ["00:00:00-00:00:01", "00:00:01-00:00:02"]'
    en: A view does not include the second that begins at its end time.
    ko: 재생 구간에는 종료 시각부터의 1초가 포함되지 않습니다.
  misses-the-last-place:
    input: '"00:00:02", "00:00:01", ["00:00:01-00:00:02"]'
    en: The advertisement may end exactly when the video does.
    ko: 광고가 동영상과 정확히 같은 시각에 끝날 수도 있습니다.
  starts-with-a-view:
    input: '"00:00:04", "00:00:02", ["00:00:02-00:00:03"]'
    en: The earliest best start need not be a time at which some view starts.
    ko: 가장 빠른 최적의 시작 시각이 어떤 재생 기록의 시작 시각과도 다를 수 있습니다.
  total-overflows:
    shape: long-views
    en: The total viewing time may not fit in a 32-bit integer.
    ko: 누적 재생시간은 int 범위를 넘을 수 있습니다.
