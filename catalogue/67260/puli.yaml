title: "[카카오 인턴] 동굴 탐험"
level: 4
set: 2020 카카오 인턴십
signature: boolean solution(int n, int[][] path, int[][] order)
where: |
  2 <= n <= 200000
  len(path) = n - 1
  path[i] = [u, v]
  0 <= u, v <= n - 1
  tree(u, v)
  1 <= len(order) <= n / 2
  order[i] = [earlier, later]
  0 <= earlier, later <= n - 1
large: [largest, back-and-forth]
efficiency:
  back-and-forth: {python: 49, java: 49, javascript: 49, cpp: 49}
  largest: {python: 29, java: 29, javascript: 29, cpp: 29}
picture:
  start: 0
traps:
  entrance-is-locked:
    input: "2, [[0, 1]], [[1, 0]]"
    en: Room 0 is always visited first, so no plan works in which it must wait for another room.
    ko: 0번 방은 항상 맨 처음 방문하므로, 0번 방보다 먼저 방문해야 하는 방이 있으면 탐험할 수 없습니다.
  never-comes-back:
    input: "4, [[0, 1], [0, 2], [2, 3]], [[3, 1]]"
    en: A room that had to be passed by can be entered later, once the room it waits for is visited.
    ko: 순서 때문에 들어가지 못한 방도 먼저 방문할 방을 다녀온 뒤에는 다시 방문할 수 있습니다.
  enters-from-afar:
    input: "5, [[0, 1], [1, 2], [2, 3], [0, 4]], [[3, 1], [4, 2]]"
    en: A room that no longer has to wait must still be reached through the rooms before it.
    ko: 순서 조건이 풀린 방이라도 그 방까지 가는 길이 막혀 있으면 방문할 수 없습니다.
  searches-again:
    shape: back-and-forth
    costly: true
    en: Searching again from room 0 whenever a room opens is too slow for 200,000 rooms.
    ko: 방이 열릴 때마다 0번 방부터 다시 탐색하면 방이 200,000개일 때 시간 초과가 납니다.
