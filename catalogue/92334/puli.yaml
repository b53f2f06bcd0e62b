title: 신고 결과 받기
level: 1
set: 2022 KAKAO BLIND RECRUITMENT
signature: int[] solution(String[] id_list, String[] report, int k)
where: |
  2 <= len(id_list) <= 1000
  1 <= len(id_list[i]) <= 10
  id_list in "a-z"
  distinct(id_list)
  1 <= len(report) <= 200000
  3 <= len(report[i]) <= 21
  report in "a-z "
  1 <= k <= 200
large: [largest]
traps:
  repeated-report:
    input: '["a", "b"], ["a b", "a b"], 2'
    en: However often one user reports another, it counts once.
    ko: 한 유저가 같은 유저를 여러 번 신고해도 한 번으로 셉니다.
  exactly-k:
    input: '["a", "b", "c"], ["a c", "b c"], 2'
    en: Exactly k reports are enough for a ban.
    ko: 정확히 k번 신고당한 유저도 정지됩니다.
  part-of-an-id:
    input: '["a", "ab", "c"], ["c a", "a ab", "c ab"], 2'
    en: One id can be part of another, so ids must be compared whole.
    ko: 한 아이디가 다른 아이디의 일부일 수 있으므로 아이디 전체를 비교해야 합니다.
  order-of-ids:
    input: '["b", "a"], ["b a"], 1'
    en: The answer follows the order of id_list, which need not be alphabetical.
    ko: 답은 사전 순이 아니라 id_list에 담긴 순서를 따릅니다.
