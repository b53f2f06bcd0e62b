title: 두 큐 합 같게 만들기
level: 2
set: 2022 KAKAO TECH INTERNSHIP
signature: int solution(int[] queue1, int[] queue2)
where: |
  1 <= len(queue1) <= 300000
  len(queue2) = len(queue1)
  1 <= queue1, queue2 <= 1e9
large: [most-moves, large-sums, never-equal]
random_size: 12
traps:
  gives-up-early:
    input: "[1, 1, 1, 1], [1, 1, 7, 1]"
    en: The fewest moves can be more than both queues have items.
    ko: 최소 작업 횟수가 두 큐의 길이를 합한 것보다 클 수 있습니다.
  odd-total:
    input: "[1], [2]"
    en: An odd total cannot be split evenly, whatever half of it rounds to.
    ko: 전체 합이 홀수이면 어떻게 옮겨도 두 큐의 합을 같게 만들 수 없습니다.
  sum-overflows:
    input: "[1000000000, 1000000000, 1000000000], [999999998, 1, 1]"
    en: The sum of a queue may not fit in a 32-bit integer.
    ko: 큐의 합은 int 범위를 넘을 수 있습니다.
  sums-again-and-again:
    shape: most-moves
    costly: true
    en: Summing or shifting a whole queue at each of 900,000 moves is too slow.
    ko: 작업이 90만 번 가까이 필요할 수 있어 매번 합을 다시 구하거나 원소를 모두 당기면 시간 초과가 납니다.
