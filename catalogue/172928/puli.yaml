title: 공원 산책
level: 1
set: 연습문제
signature: int[] solution(String[] park, String[] routes)
where: |
  3 <= len(park) <= 50
  3 <= len(park[i]) <= 50
  grid(park)
  park in "OXS"
  count(park, "S") = 1
  1 <= len(routes) <= 50
  routes matches "[NSWE] [1-9]"
picture:
  cells:
    O: [open, 길]
    X: [obstacle, 장애물]
  marked: [where the walk ends, 산책이 끝나는 칸]
  start: S
traps:
  jumps-over-obstacles:
    input: '["SXO", "OOO", "OOO"], ["E 2"]'
    en: An obstacle anywhere on the way cancels the command, not only one at its end.
    ko: 도착 칸뿐 아니라 지나가는 칸에 장애물이 있어도 명령을 무시해야 합니다.
  walks-part-of-the-way:
    input: '["SOX", "OOO", "OOO"], ["E 2"]'
    en: A command that cannot be finished is ignored as a whole.
    ko: 끝까지 갈 수 없는 명령은 도중까지 이동하지 않고 통째로 무시해야 합니다.
  start-blocks-the-way:
    input: '["SOO", "OOO", "OOO"], ["E 1", "W 1"]'
    en: The starting cell can be walked on like any path.
    ko: 시작 지점 S도 통로처럼 다시 지나갈 수 있습니다.
