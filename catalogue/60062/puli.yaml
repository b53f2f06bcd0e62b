title: 외벽 점검
level: 3
set: 2020 KAKAO BLIND RECRUITMENT
signature: int solution(int n, int[] weak, int[] dist)
where: |
  1 <= n <= 200
  1 <= len(weak) <= 15
  0 <= weak < n
  increasing(weak)
  1 <= len(dist) <= 8
  1 <= dist <= 100
large: [needs-everyone, hopeless]
random_size: 9
traps:
  across-north:
    input: "9, [0, 8], [2]"
    en: The wall is a circle, so one friend can walk on past position 0.
    ko: 외벽은 원형이므로 한 친구가 0 지점을 지나 이어서 점검할 수 있습니다.
  exact-reach:
    input: "9, [0, 3], [3, 1]"
    en: A weak point exactly at the end of a friend's walk is inspected.
    ko: 이동 거리가 딱 끝나는 위치의 취약 지점도 점검할 수 있습니다.
  order-of-friends:
    input: "21, [0, 1, 6, 8, 13, 16], [3, 2, 1]"
    en: Placing the friends around the wall from the longest walk to the shortest may miss the answer.
    ko: 멀리 가는 친구부터 차례대로 이어서 배치하는 방법만으로는 답을 놓칠 수 있습니다.
  everyone-is-needed:
    input: "8, [0, 4], [1, 1]"
    en: Needing every friend is a success, and the answer is -1 only if even that falls short.
    ko: 친구를 모두 투입해서 점검할 수 있다면 답은 -1이 아니라 친구의 수입니다.
