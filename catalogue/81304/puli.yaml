title: 미로 탈출
level: 4
set: 2021 카카오 채용연계형 인턴십
signature: int solution(int n, int start, int end, int[][] roads, int[] traps)
where: |
  2 <= n <= 1000
  1 <= start, end <= n
  # The statement does not say whether a maze may start at its exit.
  start != end
  1 <= len(roads) <= 3000
  roads[i] = [p, q, s]
  1 <= p, q <= n
  p != q
  1 <= s <= 3000
  0 <= len(traps) <= 10
  1 <= traps <= n
  distinct(traps)
# A million states take Python about the whole time limit, so no test reaches them all.
large: [many-rooms, many-traps, corridor]
random_size: 9
picture:
  marked: [the way out, 탈출 경로]
  notes: [time, 걸리는 시간]
  nodes: [1, n]
  start: start
  goal: end
traps:
  each-room-once:
    input: "4, 1, 2, [[1, 3, 2], [3, 2, 5], [4, 3, 3], [3, 4, 9]], [3]"
    en: The way out may enter a room again, after the roads have turned.
    ko: 길의 방향이 바뀐 뒤에는 이미 지난 방을 다시 방문해야 할 수도 있습니다.
  both-ends-sprung:
    input: "4, 1, 2, [[1, 3, 1], [4, 3, 1], [3, 2, 2], [1, 2, 9]], [3, 4]"
    en: A road between two sprung traps has turned twice, so it points its first way again.
    ko: 양 끝의 함정이 모두 발동된 길은 두 번 뒤집혀 원래 방향이 됩니다.
  never-turns-back:
    input: "4, 1, 2, [[1, 3, 1], [4, 3, 1], [3, 4, 1], [3, 2, 1], [1, 2, 9]], [3]"
    en: Entering a trap a second time turns its roads back.
    ko: 같은 함정을 두 번째 방문하면 연결된 길이 원래 방향으로 돌아옵니다.
  last-road-only:
    input: "2, 1, 2, [[1, 2, 1], [1, 2, 2]], []"
    en: Several roads can join the same two rooms.
    ko: 같은 두 방 사이에 길이 여러 개 있을 수 있습니다.
