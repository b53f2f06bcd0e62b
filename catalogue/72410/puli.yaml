title: 신규 아이디 추천
level: 1
set: 2021 KAKAO BLIND RECRUITMENT
signature: String solution(String new_id)
where: |
  1 <= len(new_id) <= 1000
  new_id in "a-zA-Z0-9_.~!@#$%^&*()=+[{]}:?,<>/-"
large: [largest, many-dots]
random_size: 36
traps:
  nothing-left:
    input: '"!"'
    en: The id may already be empty when the dots at its ends are to be removed.
    ko: 양 끝의 마침표를 지우는 단계에서 아이디가 이미 빈 문자열일 수 있습니다.
  three-dots:
    input: '"a...b"'
    en: A run of three or more dots also becomes a single dot.
    ko: 마침표가 세 개 이상 이어져도 하나만 남아야 합니다.
  dot-after-cutting:
    input: '"aaaaaaaaaaaaaa.a"'
    en: Cutting the id to 15 characters can leave a dot at its end, which must go too.
    ko: 15자로 자른 뒤 끝에 마침표가 남으면 그것도 지워야 합니다.
  dash-makes-a-range:
    input: '"a@b"'
    en: Of the special characters, only the dash, the underscore and the dot stay.
    ko: 특수문자 중에서는 빼기, 밑줄, 마침표만 남습니다.
