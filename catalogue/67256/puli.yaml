title: "[카카오 인턴] 키패드 누르기"
level: 1
set: 2020 카카오 인턴십
signature: String solution(int[] numbers, String hand)
where: |
  1 <= len(numbers) <= 1000
  0 <= numbers <= 9
  hand in {"left", "right"}
large: [largest]
traps:
  place-of-zero:
    input: '[1, 0], "left"'
    en: The key 0 is below 8, so the formula that places 1 to 9 does not fit it.
    ko: 0은 8 아래에 있어서 1부터 9까지의 위치를 구하는 식이 그대로 맞지 않습니다.
  straight-line-distance:
    input: '[9, 8, 4, 2], "right"'
    en: A thumb cannot move diagonally, so a distance is rows plus columns, not a straight line.
    ko: 엄지는 대각선으로 움직일 수 없으므로 거리는 직선거리가 아니라 행 차이와 열 차이의 합입니다.
  thumb-stays-behind:
    input: '[3, 5, 8], "left"'
    en: A thumb that presses a key of the middle column then rests on that key.
    ko: 가운데 열의 숫자를 누른 엄지도 그 숫자 위치로 옮겨 가야 합니다.
