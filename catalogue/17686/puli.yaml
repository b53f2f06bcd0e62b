title: "[3차] 파일명 정렬"
level: 2
set: 2018 KAKAO BLIND RECRUITMENT
signature: String[] solution(String[] files)
where: |
  1 <= len(files) <= 1000
  2 <= len(files[i]) <= 100
  files in "a-zA-Z0-9 .-"
  distinct(files)
large: [largest, ties]
traps:
  ties-keep-their-order:
    input: '["a1.z", "a01.b"]'
    en: Names with equal HEAD and NUMBER stay in their given order, whatever the TAIL.
    ko: HEAD와 NUMBER가 같으면 TAIL과 상관없이 입력 순서를 유지해야 합니다.
  letter-case:
    input: '["B1", "a2"]'
    en: HEADs are compared without regard to case.
    ko: HEAD는 대소문자를 구분하지 않고 비교합니다.
  digits-in-the-tail:
    input: '["a2", "a1b9"]'
    en: NUMBER ends at the first character that is no digit, and later digits belong to the TAIL.
    ko: NUMBER는 처음 나오는 연속된 숫자까지이고, 그 뒤에 다시 나오는 숫자는 TAIL입니다.
  empty-tail:
    input: '["a13", "a12"]'
    en: A name can end with its NUMBER, whose last digit still counts.
    ko: TAIL 없이 NUMBER로 끝나는 파일명도 마지막 숫자까지 읽어야 합니다.
