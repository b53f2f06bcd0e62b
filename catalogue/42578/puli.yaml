title: 의상
level: 2
set: 해시
signature: int solution(String[][] clothes)
where: |
  1 <= len(clothes) <= 30
  clothes[i] = [name, kind]
  name matches "[a-z_]{1,20}"
  kind matches "[a-z_]{1,20}"
  distinct(name)
large: [largest]
random_size: 14
traps:
  wears-nothing:
    input: '[["cap", "head"]]'
    en: Wearing nothing at all is not an outfit.
    ko: 아무것도 입지 않는 경우는 세지 않습니다.
  one-kind-or-all:
    input: '[["a", "x"], ["b", "y"], ["c", "z"]]'
    en: An outfit may use any of the kinds, not only one of them or all of them.
    ko: 한 종류만 입거나 모든 종류를 입는 경우 말고, 일부 종류만 입는 경우도 세어야 합니다.
  lists-the-combinations:
    shape: thirty-kinds
    costly: true
    en: Thirty kinds have about a billion combinations, too many to go through one by one.
    ko: 종류가 30가지면 조합이 약 10억 개라서 하나씩 만들어 보면 시간 초과가 납니다.
