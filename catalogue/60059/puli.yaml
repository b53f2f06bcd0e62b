title: 자물쇠와 열쇠
level: 3
set: 2020 KAKAO BLIND RECRUITMENT
signature: boolean solution(int[][] key, int[][] lock)
where: |
  3 <= len(key) <= len(lock) <= 20
  len(key[i]) = len(key)
  len(lock[i]) = len(lock)
  0 <= key, lock <= 1
# The site accepts copying the whole board for each position, so a full search stays at 15 by 15.
large: [full-size, near-miss]
random_size: 4
picture:
  cells:
    0: [hole, 홈]
    1: [bump, 돌기]
  marked: [filled by the key, 열쇠로 채우는 홈]
traps:
  only-right-and-down:
    input: "[[0,0,0],[0,1,0],[0,0,0]], [[0,1,1],[1,1,1],[1,1,1]]"
    en: The key may stick out of the lock on any side, the top and the left too.
    ko: 열쇠는 위쪽과 왼쪽을 포함해 어느 쪽으로든 자물쇠 밖으로 나갈 수 있습니다.
  bumps-collide:
    input: "[[1,1,1],[1,1,1],[1,1,1]], [[1,1,1],[1,0,1],[1,1,1]]"
    en: Filling every hole is not enough if a bump of the key meets a bump of the lock.
    ko: 홈을 모두 채워도 열쇠의 돌기와 자물쇠의 돌기가 만나면 열 수 없습니다.
  three-turns:
    input: "[[1,1,0],[1,0,0],[1,0,0]], [[1,1,1],[0,1,1],[0,0,0]]"
    en: Any one of the key's four turns can be the only one that fits.
    ko: 열쇠를 돌린 네 방향 중 단 한 방향만 맞을 수도 있습니다.
  no-holes:
    input: "[[0,0,0],[0,1,0],[0,0,0]], [[1,1,1],[1,1,1],[1,1,1]]"
    en: A lock can have no holes at all, and then there is nothing to fill.
    ko: 자물쇠에 홈이 하나도 없으면 채울 곳이 없으므로 열 수 있습니다.
