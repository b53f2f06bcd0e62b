title: 모의고사
level: 1
set: 완전탐색
signature: int[] solution(int[] answers)
where: |
  1 <= len(answers) <= 10000
  1 <= answers <= 5
large: [largest, maximum]
traps:
  one-winner:
    input: "[1, 1]"
    en: Everyone who ties for the best score is in the answer, in ascending order.
    ko: 최고 점수가 같은 사람이 여럿이면 모두 오름차순으로 담아야 합니다.
  pattern-runs-out:
    input: "[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]"
    en: The three patterns start over after 5, 8 and 10 questions.
    ko: 세 사람의 패턴은 각각 5, 8, 10문제마다 처음부터 반복됩니다.
  nobody-scores:
    input: "[4]"
    en: When all three score 0, all three share first place.
    ko: 세 사람 모두 0점이면 셋 다 공동 1등입니다.
