title: 메뉴 리뉴얼
level: 2
set: 2021 KAKAO BLIND RECRUITMENT
signature: String[] solution(String[] orders, int[] course)
where: |
  2 <= len(orders) <= 20
  2 <= len(orders[i]) <= 10
  orders in "A-Z"
  1 <= len(course) <= 9
  2 <= course <= 10
  increasing(course)
large: [largest, alike]
random_size: 8
traps:
  unsorted-order:
    input: '["AB", "BA"], [2]'
    en: The dishes of an order can come in any sequence, and AB is the same menu as BA.
    ko: 주문 문자열은 정렬되어 있지 않을 수 있고, AB와 BA는 같은 조합입니다.
  ordered-once:
    input: '["ABC", "AB"], [2, 3]'
    en: A menu that only one customer ordered never counts, even as the most ordered of its size.
    ko: 그 크기에서 가장 많이 주문된 조합이어도 한 명만 주문했다면 후보가 아닙니다.
  tied-menus:
    input: '["ABC", "ABC"], [2]'
    en: All the menus that tie for the most orders of a size are in the answer.
    ko: 가장 많이 주문된 조합이 여러 개라면 모두 답에 담아야 합니다.
  course-too-large:
    input: '["AB", "AB"], [2, 4]'
    en: A course can have more dishes than any order, and then it adds no menu.
    ko: 코스의 크기가 모든 주문보다 커서 조합이 하나도 없을 수도 있습니다.
