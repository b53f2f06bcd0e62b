title: 프로세스
level: 2
set: 스택/큐
signature: int solution(int[] priorities, int location)
where: |
  1 <= len(priorities) <= 100
  1 <= priorities <= 9
  0 <= location < len(priorities)
large: [largest, ties, runs-last]
traps:
  only-sorts:
    input: "[1, 2, 1], 0"
    en: Processes of equal priority need not run in their first order, since the queue turns.
    ko: 큐가 회전하므로 우선순위가 같은 프로세스가 처음 순서대로 실행되지는 않습니다.
  follows-the-priority:
    input: "[1, 1], 1"
    en: Other processes may have the same priority as the one that is asked for.
    ko: 찾는 프로세스와 우선순위가 같은 프로세스가 더 있을 수 있습니다.
  empty-queue:
    input: "[1], 0"
    en: Once the last process is taken out, the queue holds nothing to compare it with.
    ko: 마지막 프로세스를 꺼내고 나면 큐가 비어 있어 비교할 대상이 없습니다.
