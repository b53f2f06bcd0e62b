title: 몸짱 트레이너 라이언의 고민
level: 3
set: 2017 카카오코드 본선
signature: int solution(int n, int m, int[][] timetable)
where: |
  1 <= n <= 10
  0 <= m <= 1000
  len(timetable) = m
  timetable[i] = [t1, t2]
  600 <= t1 < t2 <= 1320
inputs: ["1, 0, []", "10, 0, []", "10, 2, [[600, 1320], [1319, 1320]]"]
large: [full-day]
picture:
  cells:
    .: [free locker, 빈 락커]
    "#": [locker in use, 쓰는 락커]
  marked: [given out, 배정한 락커]
traps:
  leaves-before-the-next:
    input: "3, 2, [[600, 601], [601, 602]]"
    en: A customer keeps the locker through the minute of leaving, and so meets one who comes in that minute.
    ko: 퇴실 시각까지 락커를 쓰므로, 그 시각에 입실하는 손님과 이용 시간이 겹칩니다.
  starts-in-the-corner:
    input: "8, 13, [[600, 601], [600, 601], [600, 601], [600, 601], [600, 601], [600, 601], [600, 601], [600, 601], [600, 601], [600, 601], [600, 601], [600, 601], [600, 601]]"
    en: Filling the lockers in order from a corner does not always keep the customers farthest apart.
    ko: 모서리 락커부터 차례로 채우는 배치가 항상 손님들을 가장 멀리 떨어뜨리는 것은 아닙니다.
