title: 전력망을 둘로 나누기
level: 2
set: 완전탐색
signature: int solution(int n, int[][] wires)
where: |
  2 <= n <= 100
  wires[i] = [v1, v2]
  len(wires) = n - 1
  1 <= v1 < v2 <= n
  tree(v1, v2)
large: [largest, chain]
picture:
  marked: [cut, 끊는 전선]
traps:
  one-way-wires:
    input: "4, [[1, 4], [2, 4], [2, 3]]"
    en: A wire joins both ways, so the lower number is not always the parent.
    ko: 전선은 양방향이므로 번호가 작은 송전탑이 항상 부모인 것은 아닙니다.
  one-pass:
    input: "6, [[4, 5], [5, 6], [2, 3], [1, 2], [3, 4]]"
    en: The wires come in any order, so one pass over them may miss towers that are connected.
    ko: 전선의 순서는 정해져 있지 않으므로 한 번만 훑으면 연결된 송전탑을 놓칠 수 있습니다.
  two-towers:
    input: "2, [[1, 2]]"
    en: With two towers, no wire is left after the cut.
    ko: 송전탑이 두 개이면 전선을 끊은 뒤 남는 전선이 하나도 없습니다.
