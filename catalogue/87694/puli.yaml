title: 아이템 줍기
level: 3
set: 깊이/너비 우선 탐색(DFS/BFS)
signature: int solution(int[][] rectangle, int characterX, int characterY, int itemX, int itemY)
where: |
  1 <= len(rectangle) <= 4
  rectangle[i] = [left, bottom, right, top]
  1 <= left < right <= 50
  1 <= bottom < top <= 50
  1 <= characterX, characterY, itemX, itemY <= 50
large: [largest, grille]
picture:
  cells:
    .: [off the edge, 테두리가 아닌 곳]
    "#": [the edge, 테두리]
  marked: [on the way, 지나는 곳]
  notes: [distance from the start, 출발점부터의 거리]
  axes: none
traps:
  jumps-across:
    input: "[[1, 1, 2, 3]], 1, 2, 2, 2"
    en: Two points of the outline can be 1 apart with no edge between them.
    ko: 테두리 위의 두 점이 1만큼 떨어져 있어도 그 사이가 테두리로 이어져 있지 않을 수 있습니다.
  walks-inside:
    input: "[[1, 2, 6, 3], [3, 1, 4, 5]], 2, 3, 5, 3"
    en: The part of an edge that lies inside another rectangle is no path.
    ko: 다른 직사각형의 내부에 들어간 변으로는 이동할 수 없습니다.
  board-too-small:
    input: "[[49, 49, 50, 50]], 49, 49, 50, 50"
    en: A coordinate can be 50, so a board needs room for it and for its neighbours.
    ko: 좌표가 50일 수 있으므로 배열에 그 칸과 이웃 칸까지 들어갈 자리가 있어야 합니다.
