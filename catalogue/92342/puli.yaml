title: 양궁대회
level: 2
set: 2022 KAKAO BLIND RECRUITMENT
signature: int[] solution(int n, int[] info)
where: |
  1 <= n <= 10
  len(info) = 11
  0 <= info <= n
  sum(info) = n
large: [largest, maximum]
random_size: 8
traps:
  draw-is-no-win:
    input: "3, [1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]"
    en: Equal totals are a loss for Ryan, so a best lead of 0 gives [-1].
    ko: 최종 점수가 같으면 라이언이 지므로, 최대 점수 차가 0이면 [-1]을 반환해야 합니다.
  ring-that-nobody-hit:
    input: "1, [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]"
    en: A ring that neither player hit scores for nobody.
    ko: 둘 다 한 발도 맞히지 못한 점수는 아무도 가져가지 않습니다.
  arrows-left-over:
    input: "10, [0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 5]"
    en: All n arrows must be shot, and those that win nothing go to the ring of 0 points.
    ko: 화살 n발을 모두 쏴야 하므로 남는 화살은 0점에 넣어야 합니다.
  equal-leads:
    input: "4, [2, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0]"
    en: Among equal leads, the answer has more arrows in the lowest ring where they differ.
    ko: 점수 차가 같은 방법이 여럿이면 낮은 점수부터 비교해 더 많이 맞힌 쪽이 답입니다.
