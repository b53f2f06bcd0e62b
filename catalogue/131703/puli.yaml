title: 2차원 동전 뒤집기
level: 3
set: 연습문제
signature: int solution(int[][] beginning, int[][] target)
where: |
  1 <= len(beginning) <= 10
  1 <= len(beginning[i]) <= 10
  len(target) = len(beginning)
  len(target[i]) = len(beginning[i])
  0 <= beginning, target <= 1
large: [half-flipped, all-flipped, one-coin-off]
random_size: 5
picture:
  cells:
    0: [heads, 앞면]
    1: [tails, 뒷면]
  marked: [coins that decide the answer, 답을 정하는 동전]
  axes: 1
traps:
  first-row-stays:
    input: "[[0, 0]], [[1, 1]]"
    en: Flipping the first row and flipping the first column must both be tried, since either may be shorter.
    ko: 첫 행을 뒤집는 경우와 뒤집지 않는 경우 중 어느 쪽이든 더 적을 수 있으므로 둘 다 따져야 합니다.
  first-coin-decides:
    input: "[[0, 0, 0], [0, 0, 0], [0, 0, 0]], [[0, 1, 1], [1, 0, 0], [1, 0, 0]]"
    en: The fewest flips may turn a coin twice, even the first one when it is already right.
    ko: 이미 목표와 같은 첫 동전도 행과 열로 두 번 뒤집는 쪽이 최소일 수 있습니다.
