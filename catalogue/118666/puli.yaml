title: 성격 유형 검사하기
level: 1
set: 2022 KAKAO TECH INTERNSHIP
signature: String solution(String[] survey, int[] choices)
where: |
  1 <= len(survey) <= 1000
  survey in {"RT", "TR", "FC", "CF", "MJ", "JM", "AN", "NA"}
  len(choices) = len(survey)
  1 <= choices <= 7
large: [largest]
traps:
  tied-scores:
    input: '["FC", "FC"], [2, 6]'
    en: On a tie the letter that is earlier in the alphabet wins, also when both have no points.
    ko: 점수가 같으면 둘 다 0점이더라도 사전 순으로 앞선 유형을 골라야 합니다.
  disagreeing-points:
    input: '["TR", "TR"], [1, 6]'
    en: Choices 1, 2 and 3 are worth 3, 2 and 1 points, in that order.
    ko: 선택지 1, 2, 3은 차례대로 3점, 2점, 1점입니다.
  overwrites-points:
    input: '["NA", "NA", "NA"], [2, 2, 7]'
    en: The points of all questions about one type add up.
    ko: 같은 유형이 여러 질문에서 받은 점수는 모두 더해야 합니다.
