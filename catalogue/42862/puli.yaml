title: 체육복
level: 1
set: 탐욕법(Greedy)
signature: int solution(int n, int[] lost, int[] reserve)
where: |
  2 <= n <= 30
  1 <= len(lost) <= n
  1 <= len(reserve) <= n
  1 <= lost, reserve <= n
  distinct(lost)
  distinct(reserve)
large: [largest, by-turns]
traps:
  not-sorted:
    input: "5, [4, 2], [3, 5]"
    en: The numbers in lost and reserve may come in any order.
    ko: lost와 reserve는 정렬되어 있지 않을 수 있습니다.
  robbed-student-lends:
    input: "3, [1, 2], [2, 3]"
    en: A robbed student who brought a spare wears it, and neither lends nor borrows.
    ko: 여벌을 가져왔다가 도난당한 학생은 그 여벌을 직접 입으므로 빌려주지도 빌리지도 않습니다.
  borrows-from-behind:
    input: "4, [2, 4], [1, 3]"
    en: A student with two possible lenders may take the only spare within another's reach.
    ko: 양쪽에서 빌릴 수 있을 때 잘못 고르면 다른 학생이 빌릴 체육복이 없어집니다.
  removes-while-looping:
    input: "2, [1, 2], [1, 2]"
    en: Several students in a row may be in both lost and reserve.
    ko: lost와 reserve에 모두 들어 있는 학생이 연달아 나올 수 있습니다.
