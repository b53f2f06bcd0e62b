title: 택배 배달과 수거하기
level: 2
set: 2023 KAKAO BLIND RECRUITMENT
signature: long solution(int cap, int n, int[] deliveries, int[] pickups)
where: |
  1 <= cap <= 50
  1 <= n <= 100000
  len(deliveries) = n
  len(pickups) = n
  0 <= deliveries, pickups <= 50
large: [largest]
traps:
  empty-last-house:
    input: "2, 2, [1, 0], [0, 0]"
    en: The farthest houses may have nothing to deliver or collect, and the truck need not go there.
    ko: 가장 먼 집에 배달할 것도 수거할 것도 없다면 그 집까지 갈 필요가 없습니다.
  room-left-over:
    input: "3, 2, [1, 1], [0, 1]"
    en: Room that is left on a trip to a far house serves the nearer houses.
    ko: 먼 집에 다녀올 때 트럭에 남는 자리로 가까운 집의 배달과 수거도 할 수 있습니다.
  several-trips:
    input: "2, 1, [1], [5]"
    en: One house can have more boxes than the truck holds, and need several trips.
    ko: 한 집의 상자가 cap보다 많으면 같은 집에 여러 번 다녀와야 합니다.
  searches-on-each-trip:
    shape: small-truck
    costly: true
    en: With hundreds of thousands of trips, searching all the houses on each is too slow, and the distance exceeds 32 bits.
    ko: 왕복이 수십만 번이 되면 매번 모든 집을 훑을 때 시간 초과가 나고, 총 거리도 32비트 정수 범위를 넘습니다.
