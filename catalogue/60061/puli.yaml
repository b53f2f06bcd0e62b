title: 기둥과 보 설치
level: 3
set: 2020 KAKAO BLIND RECRUITMENT
signature: int[][] solution(int n, int[][] build_frame)
where: |
  5 <= n <= 100
  1 <= len(build_frame) <= 1000
  build_frame[i] = [x, y, a, b]
  0 <= x, y <= n
  0 <= a, b <= 1
large: [largest]
random_size: 60
traps:
  either-end-of-a-beam:
    input: "5, [[0, 0, 0, 1], [0, 1, 1, 1], [1, 1, 0, 1]]"
    en: A pillar can stand on either end of a beam.
    ko: 기둥은 보의 왼쪽 끝과 오른쪽 끝 어디에나 세울 수 있습니다.
  removal-leaves-no-support:
    input: "5, [[1, 0, 0, 1], [0, 1, 1, 1], [1, 0, 0, 0]]"
    en: A removal is ignored if any part would lose its support, such as a beam on the left.
    ko: 삭제했을 때 왼쪽의 보를 비롯해 하나라도 규칙에 어긋나게 되면 그 삭제는 무시됩니다.
  right-edge:
    input: "5, [[5, 0, 0, 1]]"
    en: Coordinates go from 0 to n, so a pillar can stand at x = n.
    ko: 좌표는 0부터 n까지이므로 x = n인 곳에도 기둥을 세울 수 있습니다.
  pillar-comes-first:
    input: "5, [[0, 0, 0, 1], [0, 1, 1, 1], [0, 1, 0, 1]]"
    en: A pillar and a beam can share a point, and then the pillar is listed first.
    ko: 같은 좌표에 기둥과 보가 함께 있을 수 있고, 이때는 기둥을 먼저 담아야 합니다.
