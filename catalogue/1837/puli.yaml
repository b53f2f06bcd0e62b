title: GPS
level: 3
set: 2017 카카오코드 본선
signature: int solution(int n, int m, int[][] edge_list, int k, int[] gps_log)
where: |
  2 <= n <= 200
  1 <= m <= 10000
  len(edge_list) = m
  edge_list[i] = [u, v]
  1 <= u, v <= n
  # The statement does not say that a road may be a loop, or come twice.
  simple(u, v)
  2 <= k <= 100
  len(gps_log) = k
  1 <= gps_log <= n
large: [dense, long-road]
picture:
  marked: [the corrected route, 고친 경로]
  nodes: [1, n]
traps:
  never-waits:
    input: "2, 1, [[1, 2]], 3, [1, 1, 2]"
    en: The taxi may stay at the same point from one time to the next.
    ko: 택시는 이동하지 않고 한 거점에 머무를 수도 있습니다.
  changes-the-end:
    input: "3, 1, [[1, 2]], 2, [1, 3]"
    en: The last point cannot be corrected, so the answer is -1 if the taxi cannot get there in time.
    ko: 도착 거점은 수정할 수 없으므로, 제시간에 그곳에 닿을 수 없으면 답은 -1입니다.
