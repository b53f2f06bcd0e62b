title: 눈사람 만들기
level: 5
set: 2025 프로그래머스 코드챌린지 본선
signature: long solution(String[] grid)
where: |
  1 <= len(grid) <= 500
  1 <= len(grid[i]) <= 500
  grid(grid)
  grid in ".o#"
  count(grid, "o") = 2
inputs:
  - '["o.", ".o"]'
  - '["oo.", ".#.", "..."]'
  - '["..oo.", "###.#"]'
  - '["#####.", "..oo..", "#####."]'
  - '["####.", "..o.o", "####."]'
  - '[".####.", "..oo..", ".####."]'
large: [largest, open, winding]
picture:
  cells:
    .: [snow, 눈]
    o: [snowball, 눈덩이]
    "#": [wall, 벽]
