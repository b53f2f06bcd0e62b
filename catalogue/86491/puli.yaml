title: 최소직사각형
level: 1
set: 완전탐색
signature: int solution(int[][] sizes)
where: |
  1 <= len(sizes) <= 10000
  sizes[i] = [w, h]
  1 <= w, h <= 1000
large: [largest, maximum]
traps:
  never-turns-a-card:
    input: "[[1, 3], [3, 1]]"
    en: A card may be turned sideways to fit a smaller wallet.
    ko: 명함을 돌려서 넣으면 지갑이 더 작아질 수 있습니다.
  largest-card-only:
    input: "[[5, 1], [3, 3]]"
    en: The wallet's two sides can come from two different cards.
    ko: 지갑의 가로와 세로는 서로 다른 명함에서 정해질 수 있습니다.
