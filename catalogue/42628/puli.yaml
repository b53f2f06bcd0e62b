title: 이중우선순위큐
level: 3
set: 힙(Heap)
signature: int[] solution(String[] operations)
# The statement gives no bounds for the numbers. With nine digits, any difference fits an int.
# Accepted solutions mostly search the whole queue at each deletion, so the large test is short.
where: |
  1 <= len(operations) <= 1000000
  operations matches "(D 1|D -1|I 0|I -?[1-9][0-9]{0,8})"
large: [largest 5000]
traps:
  numbers-as-text:
    input: '["I 9", "I 10"]'
    en: Compared as text, 9 is greater than 10.
    ko: 숫자를 문자열로 비교하면 9가 10보다 크다고 나옵니다.
  equal-numbers:
    input: '["I 2", "I 2", "D 1"]'
    en: The queue can hold a number several times, and a deletion takes only one of them.
    ko: 큐에는 같은 숫자가 여러 개 들어갈 수 있고, 삭제 연산은 그중 하나만 지웁니다.
  empty-queue:
    input: '["D -1", "I 2"]'
    en: A deletion from an empty queue does nothing.
    ko: 큐가 비어 있을 때의 삭제 연산은 무시해야 합니다.
  left-in-the-other-heap:
    input: '["I 2", "I 3", "D 1", "I 1", "D 1", "I 4", "D -1"]'
    en: With two heaps, a number deleted from one must also count as gone in the other.
    ko: 힙을 두 개 쓴다면 한쪽에서 삭제한 숫자는 다른 쪽에서도 삭제된 것으로 처리해야 합니다.
