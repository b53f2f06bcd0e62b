title: 등산코스 정하기
level: 3
set: 2022 KAKAO TECH INTERNSHIP
signature: int[] solution(int n, int[][] paths, int[] gates, int[] summits)
where: |
  2 <= n <= 50000
  1 <= len(paths) <= 200000
  paths[i] = [u, v, w]
  1 <= u < v <= n
  1 <= w <= 10000000
  simple(u, v)
  connected(u, v)
  1 <= len(gates), len(summits) <= n
  1 <= gates, summits <= n
  distinct(gates)
  distinct(summits)
large: [many-gates, largest]
picture:
  marked: [the course, 등산 코스]
  notes: [time, 이동 시간]
  nodes: [1, n]
traps:
  first-listed-summit:
    input: "3, [[1, 2, 1], [1, 3, 1]], [1], [3, 2]"
    en: A tie goes to the summit with the lowest number, and the summits are not given in order.
    ko: intensity가 같으면 번호가 가장 낮은 산봉우리를 고르는데, summits는 정렬되어 있지 않을 수 있습니다.
  crosses-a-summit:
    input: "3, [[1, 2, 1], [2, 3, 1]], [3], [1, 2]"
    en: A course cannot cross one summit on its way to another.
    ko: 산봉우리를 지나서 다른 산봉우리로 갈 수는 없습니다.
  adds-the-times:
    input: "3, [[1, 2, 1], [2, 3, 1]], [1], [3]"
    en: The intensity is the longest single path of a course, not the sum of them.
    ko: intensity는 이동 시간의 합이 아니라 가장 오래 걸리는 등산로 하나의 시간입니다.
