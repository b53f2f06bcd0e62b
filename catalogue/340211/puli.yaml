title: "[PCCP 기출문제] 3번 / 충돌위험 찾기"
level: 2
set: PCCP 기출문제
signature: int solution(int[][] points, int[][] routes)
where: |
  2 <= len(points) <= 100
  points[i] = [r, c]
  1 <= r, c <= 100
  distinct(r, c)
  2 <= len(routes) <= 100
  2 <= len(routes[i]) <= 100
  1 <= routes <= len(points)
large: [largest, far-corners]
random_size: 7
traps:
  skips-second-zero:
    input: "[[1, 2], [1, 1], [1, 3]], [[1, 2], [1, 3]]"
    en: Robots that start on the same point are already in danger at second 0.
    ko: 같은 포인트에서 출발하는 로봇들은 0초에 이미 위험 상황입니다.
  counts-each-robot:
    input: "[[1, 1], [1, 2]], [[1, 2], [1, 2], [1, 2]]"
    en: However many robots meet on one cell at one time, that is one danger.
    ko: 같은 시각에 한 좌표에 로봇이 몇 대 모이든 위험 상황은 한 번입니다.
  waits-at-each-point:
    input: "[[1, 1], [1, 2]], [[1, 2, 1], [1, 2, 1]]"
    en: A robot does not pause at a point on its route, so that point counts for one second only.
    ko: 로봇은 경유하는 포인트에서 멈추지 않으므로, 그 좌표를 경로에 두 번 넣으면 안 됩니다.
  columns-first:
    input: "[[1, 1], [2, 2], [2, 1]], [[1, 2], [1, 3]]"
    en: A robot changes its r coordinate before its c coordinate.
    ko: 로봇은 r 좌표를 먼저 맞춘 다음 c 좌표를 맞춥니다.
