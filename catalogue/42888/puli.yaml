title: 오픈채팅방
level: 2
set: 2019 KAKAO BLIND RECRUITMENT
signature: String[] solution(String[] record)
where: |
  1 <= len(record) <= 100000
  record matches "((Enter|Change) [a-zA-Z0-9]{1,10}|Leave) [a-zA-Z0-9]{1,10}"
large: [largest]
traps:
  returns-with-a-new-name:
    input: '["Enter a x", "Leave a", "Enter a y"]'
    en: Coming back under a new nickname also changes the user's earlier messages.
    ko: 새 닉네임으로 다시 들어오면 그 유저의 이전 메시지도 모두 바뀝니다.
  shared-nickname:
    input: '["Enter a x", "Enter b x", "Change a y"]'
    en: Two users can share a nickname, so only the id tells whose messages change.
    ko: 닉네임은 겹칠 수 있으므로 누구의 메시지를 바꿀지는 유저 아이디로 구분해야 합니다.
  forgets-who-left:
    input: '["Enter a x", "Leave a"]'
    en: The nickname of a user who has left is still needed for the messages.
    ko: 나간 유저의 닉네임도 메시지를 만들 때 필요합니다.
