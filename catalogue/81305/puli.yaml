title: 시험장 나누기
level: 5
set: 2021 카카오 채용연계형 인턴십
signature: int solution(int k, int[] num, int[][] links)
where: |
  1 <= len(num) <= 10000
  1 <= k <= len(num)
  1 <= num <= 10000
  len(links) = len(num)
  links[i] = [left, right]
  -1 <= left, right < len(num)
large: [largest, maximum, deep, bushy]
efficiency:
  bushy: {python: 2.7, java: 2.7, javascript: 2.7, cpp: 2.7}
  deep: {python: 7.2, java: 7.2, javascript: 7.2, cpp: 7.2}
  largest: {python: 4.6, java: 4.6, javascript: 4.6, cpp: 4.6}
  maximum: {python: 5.1, java: 5.1, javascript: 5.1, cpp: 5.1}
picture:
  marked: [within one group, 같은 그룹을 잇는 간선]
  nodes: [0, num]
traps:
  root-is-zero:
    input: "1, [1, 2], [[-1, -1], [0, -1]]"
    en: Any site may be the root, not only site 0.
    ko: 루트는 0번이 아닌 시험장일 수도 있습니다.
  below-largest-site:
    input: "2, [1, 5], [[1, -1], [-1, -1]]"
    en: A site cannot be split, so the answer is at least the largest site's number of people.
    ko: 시험장 하나는 나눌 수 없으므로, 답은 가장 큰 시험장의 인원 이상입니다.
