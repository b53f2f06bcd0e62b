title: 매출 하락 최소화
level: 4
set: 2021 KAKAO BLIND RECRUITMENT
signature: int solution(int[] sales, int[][] links)
where: |
  2 <= len(sales) <= 300000
  0 <= sales <= 10000
  len(links) = len(sales) - 1
  links[i] = [a, b]
  1 <= a <= len(sales)
  2 <= b <= len(sales)
  distinct(b)
  tree(a, b)
large: [small-teams, deep]
picture:
  marked: [from a leader to the member who attends, 팀장과 대신 참석하는 팀원]
traps:
  cheapest-of-each-team:
    input: "[2, 3, 2], [[1, 2], [2, 3]]"
    en: One dearer employee who is in two teams can cost less than the cheapest of each.
    ko: 두 팀에 속한 직원 한 명을 보내는 것이 팀마다 매출이 가장 낮은 직원을 보내는 것보다 나을 수 있습니다.
  all-members-attend:
    input: "[3, 1, 1], [[1, 2], [1, 3]]"
    en: Where the leader stays away, one member of the team is enough.
    ko: 팀장이 불참해도 팀원 중 한 명만 참석하면 됩니다.
  sends-the-lowest-sales:
    input: "[9, 4, 2, 3], [[1, 2], [1, 3], [2, 4]]"
    en: The best member to send is the one who adds least to the total, whose sales may be higher.
    ko: 대신 참석할 팀원은 매출액이 아니라 참석했을 때 늘어나는 손실이 가장 작은 직원으로 골라야 합니다.
  recursion-too-deep:
    shape: deep
    en: The chain of leaders can be far deeper than a default recursion limit.
    ko: 조직도의 깊이가 기본 재귀 한도보다 훨씬 깊을 수 있습니다.
