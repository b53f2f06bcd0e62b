title: 징검다리
level: 4
set: 이분탐색
signature: int solution(int distance, int[] rocks, int n)
where: |
  # The rocks lie between the two ends. Whether they may share a place, or an end's, is not said.
  2 <= distance <= 1e9
  1 <= len(rocks) <= 50000
  1 <= rocks < distance
  distinct(rocks)
  1 <= n <= len(rocks)
large: [largest, maximum, all-removed]
traps:
  last-gap:
    input: "4, [1, 3], 1"
    en: The gap between the last rock and the end counts too.
    ko: 마지막 바위와 도착지점 사이의 거리도 확인해야 합니다.
  no-rock-left:
    input: "5, [2], 1"
    en: When every rock is removed, the answer is the whole distance.
    ko: 바위를 모두 제거하면 답은 distance 그 자체입니다.
  exactly-n-removed:
    input: "4, [1, 2, 3], 1"
    en: A gap that takes fewer than n removals is possible too, since removing more never narrows it.
    ko: 바위를 더 제거해도 간격은 줄지 않으므로, n개보다 적게 제거해서 되는 간격도 답이 될 수 있습니다.
  rocks-not-sorted:
    input: "9, [6, 3, 1], 1"
    en: The rocks are not given in order of position.
    ko: 바위의 위치는 정렬되어 주어지지 않습니다.
