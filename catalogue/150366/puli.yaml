title: 표 병합
level: 3
set: 2023 KAKAO BLIND RECRUITMENT
signature: String[] solution(String[] commands)
where: |
  1 <= len(commands) <= 1000
  9 <= len(commands[i]) <= 28
  commands in "A-Za-z0-9 "
large: [busy-table, long-chain]
random_size: 30
traps:
  merges-with-itself:
    input: '["UPDATE 1 1 a", "MERGE 1 1 1 2", "MERGE 1 2 1 1", "PRINT 1 1"]'
    en: Merging two places that are already one cell changes nothing.
    ko: 이미 병합된 두 위치를 다시 병합하면 아무것도 바뀌지 않아야 합니다.
  loses-the-second-value:
    input: '["UPDATE 1 2 a", "MERGE 1 1 1 2", "PRINT 1 1"]'
    en: If only the second cell has a value, the merged cell takes that value.
    ko: 두 번째 셀에만 값이 있으면 병합된 셀은 그 값을 가집니다.
  unmerges-while-searching:
    input: '["MERGE 1 2 1 3", "MERGE 1 1 1 2", "UNMERGE 1 1", "UPDATE 1 2 a", "PRINT 1 3"]'
    en: UNMERGE parts all places of the cell, even those that joined it through another.
    ko: UNMERGE는 다른 셀을 거쳐 간접적으로 병합된 셀까지 모두 해제해야 합니다.
  value-stays-at-the-root:
    input: '["UPDATE 1 1 a", "MERGE 1 1 1 2", "UNMERGE 1 2", "PRINT 1 1"]'
    en: After UNMERGE, only the place that it names has the value.
    ko: 병합을 해제하면 UNMERGE에서 선택한 위치에만 값이 남습니다.
