title: 타겟 넘버
level: 2
set: 깊이/너비 우선 탐색(DFS/BFS)
signature: int solution(int[] numbers, int target)
where: |
  2 <= len(numbers) <= 20
  1 <= numbers <= 50
  1 <= target <= 1000
large: [largest, minimum]
random_size: 10
traps:
  first-is-added:
    input: "[1, 3], 2"
    en: The first number may be subtracted too.
    ko: 첫 번째 숫자도 뺄 수 있습니다.
  stops-at-the-target:
    input: "[2, 1], 2"
    en: Reaching the target counts only once every number is used.
    ko: 중간에 타겟 넘버가 되더라도 숫자를 모두 쓴 뒤의 합만 세어야 합니다.
  prunes-above-the-target:
    input: "[3, 2], 1"
    en: A sum above the target can come back down to it.
    ko: 합이 타겟 넘버를 넘었더라도 뒤의 숫자를 빼서 다시 맞출 수 있습니다.
