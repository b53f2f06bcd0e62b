title: 실패율
level: 1
set: 2019 KAKAO BLIND RECRUITMENT
signature: int[] solution(int N, int[] stages)
where: |
  1 <= N <= 500
  1 <= len(stages) <= 200000
  1 <= stages <= N + 1
# The site accepts counting the players anew for each stage, so no test has the most of both.
large: [largest 50000, few-stages]
traps:
  nobody-reached:
    input: "3, [1]"
    en: A stage that nobody has reached has a failure rate of 0, not 0 divided by 0.
    ko: 아무도 도달하지 못한 스테이지의 실패율은 0이며, 그대로 계산하면 0으로 나누게 됩니다.
  divides-by-everyone:
    input: "2, [1, 1, 2]"
    en: A stage's rate is out of the players who reached it, not out of all players.
    ko: 실패율의 분모는 전체 사용자 수가 아니라 그 스테이지에 도달한 사용자 수입니다.
  ties-reversed:
    input: "2, [3]"
    en: Of two stages with the same rate, the lower number comes first.
    ko: 실패율이 같으면 번호가 작은 스테이지가 앞에 와야 합니다.
