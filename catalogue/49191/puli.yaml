title: 순위
level: 3
set: 그래프
signature: int solution(int n, int[][] results)
where: |
  2 <= n <= 100
  1 <= len(results) <= 4500
  results[i] = [a, b]
  1 <= a, b <= n
  a != b
  distinct(a, b)
  dag(a, b)
large: [largest, chain]
picture:
  nodes: [1, n]
traps:
  only-direct-results:
    input: "3, [[1, 2], [2, 3]]"
    en: A boxer is also better than everyone who lost to someone he beat.
    ko: A가 B를 이기고 B가 C를 이겼다면, 직접 경기하지 않았어도 A는 C보다 강합니다.
  counted-twice:
    input: "4, [[1, 2], [1, 3], [2, 4], [3, 4]]"
    en: A boxer who is reached by two chains of results still counts once.
    ko: 여러 경로로 이어지는 선수도 한 번만 세어야 합니다.
  one-pass:
    input: "4, [[1, 4], [4, 3], [3, 2]]"
    en: A chain of wins can be long, and its boxers can be numbered in any order.
    ko: 승패 관계는 여러 단계로 이어질 수 있고, 그 순서는 선수 번호와 상관이 없습니다.
