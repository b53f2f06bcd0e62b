title: 미로 탈출 명령어
level: 3
set: 2023 KAKAO BLIND RECRUITMENT
signature: String solution(int n, int m, int x, int y, int r, int c, int k)
where: |
  2 <= n, m <= 50
  1 <= x, r <= n
  1 <= y, c <= m
  abs(x - r) + abs(y - c) >= 1
  1 <= k <= 2500
large: [longest, one-step-off]
random_size: 14
picture:
  cells:
    .: [open, 빈칸]
  marked: [on the way, 지나는 칸]
  start: S
  goal: E
  axes: 1
traps:
  too-far:
    input: "2, 3, 1, 1, 2, 3, 1"
    en: There is no way out when the exit is more than k steps away.
    ko: 탈출 지점까지의 최단 거리가 k보다 크면 "impossible"입니다.
  wastes-steps-in-place:
    input: "3, 2, 1, 1, 1, 2, 5"
    en: Spare steps go down and then left as far as they can, before any going back and forth.
    ko: 남는 이동 횟수는 제자리에서 왕복하기 전에 아래쪽, 왼쪽 순으로 최대한 멀리 가는 데 써야 합니다.
  stops-at-the-exit:
    input: "2, 2, 1, 1, 2, 1, 3"
    en: A path may pass over the exit before its last step.
    ko: k번을 다 움직이기 전에 탈출 지점을 지나가도 됩니다.
  odd-steps-to-spare:
    shape: one-step-off
    costly: true
    en: With an odd number of steps to spare there is no way out, and a search of every path takes too long to see it.
    ko: k에서 최단 거리를 뺀 값이 홀수이면 탈출할 수 없는데, 이를 모든 경로를 탐색해서 확인하면 시간 초과가 납니다.
