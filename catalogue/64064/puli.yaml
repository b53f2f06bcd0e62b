title: 불량 사용자
level: 3
set: 2019 카카오 개발자 겨울 인턴십
signature: int solution(String[] user_id, String[] banned_id)
where: |
  1 <= len(user_id) <= 8
  1 <= len(user_id[i]) <= 8
  user_id in "a-z0-9"
  distinct(user_id)
  1 <= len(banned_id) <= len(user_id)
  1 <= len(banned_id[i]) <= 8
  banned_id in "a-z0-9*"
large: [largest, seven-hidden, eight-banned]
random_size: 5
traps:
  counts-orders:
    input: '["a", "b"], ["*", "*"]'
    en: Lists that hold the same ids in another order count as one.
    ko: 순서만 다르고 아이디가 같은 목록은 하나로 세어야 합니다.
  user-banned-twice:
    input: '["aa", "ba"], ["a*", "*a"]'
    en: One user cannot stand for two banned ids.
    ko: 한 사용자가 불량 사용자 아이디 두 개에 동시에 대응될 수는 없습니다.
  ignores-the-length:
    input: '["a", "ab"], ["*"]'
    en: A star hides exactly one character, so the lengths must be equal.
    ko: 별표 하나는 정확히 한 글자를 가리므로 길이가 같아야 합니다.
  joins-the-ids:
    input: '["a", "bc", "ab", "c"], ["*", "**"]'
    en: Different lists can give the same text when their ids are joined with nothing between.
    ko: 아이디를 구분자 없이 이어 붙이면 서로 다른 목록이 같은 문자열이 될 수 있습니다.
