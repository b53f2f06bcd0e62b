title: 여행경로
level: 3
set: 깊이/너비 우선 탐색(DFS/BFS)
signature: String[] solution(String[][] tickets)
# The statement bounds only the airports. The tickets are bounded so that those stay within 10,000.
where: |
  2 <= len(tickets) <= 9999
  len(tickets[i]) = 2
  len(tickets[i][j]) = 3
  tickets in "A-Z"
large: [largest, long-trip]
traps:
  dead-end:
    input: '[["ICN", "AAA"], ["ICN", "BBB"], ["BBB", "ICN"]]'
    en: Always flying to the airport that is first in the alphabet can end the trip with tickets unused.
    ko: 알파벳 순서가 앞서는 공항으로만 가면 항공권이 남은 채로 길이 끊길 수 있습니다.
  same-ticket-twice:
    input: '[["ICN", "AAA"], ["AAA", "ICN"], ["ICN", "AAA"], ["AAA", "BBB"]]'
    en: The same ticket can be given more than once, and every copy must be used.
    ko: 똑같은 항공권이 여러 장 있을 수 있고, 그 항공권도 모두 써야 합니다.
  first-route-found:
    input: '[["ICN", "AAB"], ["AAB", "ICN"], ["ICN", "AAA"], ["AAA", "ICN"]]'
    en: Of several routes the answer is the first in the alphabet, by all three letters of each name.
    ko: 경로가 여럿이면 공항 이름 세 글자를 모두 비교해 알파벳 순서가 앞서는 것이 답입니다.
