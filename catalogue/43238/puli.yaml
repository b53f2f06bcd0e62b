title: 입국심사
level: 3
set: 이분탐색
signature: long solution(int n, int[] times)
where: |
  1 <= n <= 1e9
  1 <= len(times) <= 100000
  1 <= times <= 1e9
large: [largest, maximum]
traps:
  stops-at-equal:
    input: "1, [3, 9]"
    en: Exactly n people may be done at several times, and the answer is the earliest.
    ko: 심사를 마친 사람이 정확히 n명인 시각은 여러 개일 수 있으며, 그중 가장 이른 시각이 답입니다.
  first-free-desk:
    input: "2, [1, 5]"
    en: Waiting for a fast officer can be quicker than going to a free one.
    ko: 비어 있는 심사대로 바로 가는 것보다 빠른 심사대를 기다리는 편이 나을 수 있습니다.
  beyond-int:
    input: "5, [1000000000]"
    en: The answer, and the upper end of a search for it, can be too large for a 32-bit integer.
    ko: 답과 이분 탐색의 상한은 int 범위를 넘을 수 있습니다.
  count-overflows:
    input: "1000000000, [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1000000000]"
    en: The people whom all officers could see in a very long time can be too many for a 64-bit integer.
    ko: 아주 긴 시간 동안 심사할 수 있는 사람 수를 끝까지 더하면 long 범위도 넘을 수 있습니다.
