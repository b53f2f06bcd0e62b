title: 카펫
level: 2
set: 완전탐색
signature: int[] solution(int brown, int yellow)
where: |
  8 <= brown <= 5000
  1 <= yellow <= 2000000
large: [largest, longest, oblong]
random_size: 60
traps:
  area-alone:
    input: "18, 6"
    en: Several rectangles have the right area, and the one with the right border need not be the squarest.
    ko: 넓이가 같은 직사각형은 여러 개이고, 갈색 격자 수까지 맞는 것이 정사각형에 가장 가까운 것은 아닐 수 있습니다.
  square:
    input: "12, 4"
    en: The carpet can be a square.
    ko: 가로와 세로의 길이가 같은 카펫도 있습니다.
  width-first:
    input: "12, 3"
    en: The longer side comes first in the answer.
    ko: 답에는 더 긴 변인 가로를 먼저 담아야 합니다.
