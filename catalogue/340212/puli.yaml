title: "[PCCP 기출문제] 2번 / 퍼즐 게임 챌린지"
level: 2
set: PCCP 기출문제
signature: int solution(int[] diffs, int[] times, long limit)
where: |
  1 <= len(diffs) <= 300000
  len(times) = len(diffs)
  1 <= diffs <= 100000
  1 <= times <= 10000
  1 <= limit <= 1e15
large: [largest, maximum, halfway]
traps:
  level-zero:
    input: "[1], [1], 9"
    en: The level is at least 1, however much time is left over.
    ko: 시간이 아무리 남아도 숙련도는 1 이상이어야 합니다.
  exactly-the-limit:
    input: "[1, 3], [1, 1], 4"
    en: Finishing exactly at the limit is in time.
    ko: 걸린 시간이 제한 시간과 정확히 같아도 성공입니다.
  overflow:
    input: "[1, 100000, 100000, 100000], [10000, 10000, 10000, 10000], 40000"
    en: The total time may be far more than a 32-bit integer holds.
    ko: 전체 소요 시간은 32비트 정수 범위를 훨씬 넘을 수 있습니다.
  tries-every-level:
    shape: halfway
    costly: true
    en: Trying the levels one by one is too slow for 300,000 puzzles.
    ko: 숙련도를 하나씩 바꿔 가며 확인하면 퍼즐이 300,000개일 때 시간 초과가 납니다.
