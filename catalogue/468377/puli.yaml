title: 힌트 스테이지
level: 2
set: 2025 카카오 하반기 2차
signature: int solution(int[][] cost, int[][] hint)
where: |
  2 <= len(cost) <= 16
  len(cost[i]) = len(cost)
  1 <= cost <= 100000
  len(hint) = len(cost) - 1
  2 <= len(hint[i]) <= 20
  0 <= hint <= 1000000
large: [largest, costly]
random_size: 7
traps:
  too-many-hints:
    input: "[[2, 1], [2, 1]], [[0, 2, 2]]"
    en: You can hold more than n - 1 hints for a stage, but use only n - 1 of them.
    ko: 한 스테이지의 힌트권이 n - 1장보다 많이 모일 수 있지만, 쓸 수 있는 것은 n - 1장까지입니다.
  bundle-by-bundle:
    input: "[[3, 2, 1], [3, 2, 1], [9, 8, 1]], [[2, 3], [2, 3]]"
    en: Two bundles can pay off together when neither does alone.
    ko: 하나씩 보면 손해인 번들도 함께 사면 이득일 수 있습니다.
  repeated-hint:
    input: "[[3, 2, 1], [3, 2, 1], [3, 2, 1]], [[0, 2, 2], [9, 3, 3]]"
    en: A bundle may hold several hints for the same stage, and each of them counts.
    ko: 한 번들에 같은 번호의 힌트권이 여러 장 들어 있으면 그 장수만큼 세어야 합니다.
