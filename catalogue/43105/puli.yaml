title: 정수 삼각형
level: 3
set: 동적계획법(Dynamic Programming)
signature: int solution(int[][] triangle)
where: |
  1 <= len(triangle) <= 500
  ragged(triangle)
  len(triangle[i]) = i
  0 <= triangle <= 9999
large: [largest, maximum, minimum]
efficiency:
  largest: {python: 1.8, java: 1.5, javascript: 1.8, cpp: 0.5}
  maximum: {python: 1.8, java: 1.5, javascript: 1.8, cpp: 0.5}
  minimum: {python: 1.7, java: 1.5, javascript: 1.7, cpp: 0.5}
picture:
  cells:
    other: [a number of the triangle, 삼각형의 수]
traps:
  larger-neighbour:
    input: "[[1], [2, 1], [0, 0, 9]]"
    en: Stepping to the larger of the two numbers below can lead away from the best path.
    ko: 바로 아래의 두 수 중 큰 쪽만 따라가면 합이 가장 큰 경로를 놓칠 수 있습니다.
  wraps-around:
    input: "[[0], [0, 5], [5, 0, 0]]"
    en: A number at either end of a row can be reached from only one number above.
    ko: 각 줄의 양 끝 칸으로 내려올 수 있는 윗줄의 칸은 하나뿐입니다.
  one-row:
    input: "[[3]]"
    en: The triangle can be a single number.
    ko: 삼각형의 높이가 1일 수도 있습니다.
  walks-every-path:
    shape: largest
    costly: true
    en: The paths double with each row, so 500 rows have too many to try.
    ko: 경로의 수는 한 줄마다 두 배가 되므로, 높이가 500일 때 모두 따라가면 시간 초과가 납니다.
