title: 튜브의 소개팅
level: 4
set: 2017 카카오코드 본선
signature: int[] solution(int m, int n, int s, int[][] time_map)
where: |
  2 <= m, n <= 50
  1 <= s <= 2147483647
  len(time_map) = m
  len(time_map[i]) = n
  -1 <= time_map <= 2147483647
inputs:
  - "2, 2, 2147483647, [[0, 2147483647], [-1, 0]]"
  - "2, 3, 2147483647, [[0, 2147483647, 2147483647], [1, 2, 0]]"
large: [largest, silent, winding]
picture:
  cells:
    other: [time spent talking, 대화 시간]
    -1: [table, 테이블]
  start: first
  goal: last
traps:
  least-talk-first:
    input: "3, 5, 9, [[0, 1, 0, 0, 0], [0, -1, 0, -1, 0], [0, 0, 0, -1, 0]]"
    en: The shortest path within the limit wins, even if a longer one has less talk.
    ko: 대화 시간이 s 이하라면, 대화 시간이 더 적은 경로보다 길이가 짧은 경로가 우선입니다.
  visits-once:
    input: "3, 5, 1, [[0, 1, 0, 1, 0], [0, -1, 0, -1, 0], [0, 0, 0, -1, 0]]"
    en: Reaching a cell later but with less talk can be the only way to stay within the limit.
    ko: 같은 칸에 더 늦게 도착하더라도 대화 시간이 더 적은 경로여야만 s를 넘지 않을 수 있습니다.
  limit-itself:
    input: "2, 2, 1, [[0, 1], [1, 0]]"
    en: A path whose talk adds up to exactly s is allowed.
    ko: 대화 시간의 합이 정확히 s인 경로도 지나갈 수 있습니다.
