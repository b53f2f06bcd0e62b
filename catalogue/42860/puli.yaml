title: 조이스틱
level: 2
set: 탐욕법(Greedy)
signature: int solution(String name)
where: |
  1 <= len(name) <= 20
  name in "A-Z"
large: [largest, nothing-to-skip]
random_size: 19
traps:
  never-turns:
    input: '"ABAAAB"'
    en: The shortest way may go in one direction and then turn back.
    ko: 한쪽으로 가다가 되돌아오는 것이 가장 짧을 수 있습니다.
  right-first-only:
    input: '"AABAAAB"'
    en: The shortest way may go left first and then turn right.
    ko: 왼쪽으로 먼저 갔다가 오른쪽으로 되돌아오는 것이 가장 짧을 수 있습니다.
  nearest-first:
    input: '"ABBAAAB"'
    en: Always moving to the nearest wrong letter can take more moves in all.
    ko: 가장 가까운 글자부터 고치는 그리디에는 반례가 있습니다.
  nothing-to-change:
    input: '"AA"'
    en: A name of nothing but A needs no move at all.
    ko: 이름이 A로만 이루어져 있으면 조작할 필요가 없습니다.
