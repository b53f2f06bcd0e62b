title: 피로도
level: 2
set: 완전탐색
signature: int solution(int k, int[][] dungeons)
where: |
  1 <= k <= 5000
  1 <= len(dungeons) <= 8
  dungeons[i] = [need, spent]
  1 <= spent <= need <= 1000
large: [largest, maximum]
random_size: 6
traps:
  cheapest-first:
    input: "3, [[1, 1], [3, 2]]"
    en: Taking the cheapest dungeon first can shut you out of one that needs more to enter.
    ko: 소모 피로도가 작은 던전부터 돌면 최소 필요 피로도가 높은 던전에 못 들어가는 반례가 있습니다.
  hardest-first:
    input: "3, [[3, 3], [1, 1], [1, 1]]"
    en: Skipping a dungeon that you could enter may leave enough for several others.
    ko: 들어갈 수 있는 던전도 건너뛰어야 다른 던전을 더 많이 돌 수 있는 경우가 있습니다.
  exactly-enough:
    input: "2, [[2, 1]]"
    en: You may enter a dungeon with exactly the fatigue that it needs.
    ko: 남은 피로도가 최소 필요 피로도와 정확히 같아도 탐험할 수 있습니다.
