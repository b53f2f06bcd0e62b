title: 빛의 경로 사이클
level: 2
set: 월간 코드 챌린지 시즌3
signature: int[] solution(String[] grid)
where: |
  1 <= len(grid) <= 500
  1 <= len(grid[i]) <= 500
  grid(grid)
  grid in "SLR"
random_size: 8
large: [largest, small-loops, long-loops]
picture:
  cells:
    S: [straight on, 직진]
    L: [turn left, 좌회전]
    R: [turn right, 우회전]
traps:
  first-cell-only:
    input: '["SS"]'
    en: A cycle need not pass through the first cell.
    ko: 첫 칸을 지나지 않는 사이클도 있습니다.
  not-sorted:
    input: '["S", "S"]'
    en: The lengths go in rising order.
    ko: 사이클의 길이는 오름차순으로 정렬해서 반환해야 합니다.
