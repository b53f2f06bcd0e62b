title: 후보키
level: 2
set: 2019 KAKAO BLIND RECRUITMENT
signature: int solution(String[][] relation)
where: |
  # The site allows one row too, but does not say whether the empty set of columns is then a key.
  2 <= len(relation) <= 20
  1 <= len(relation[i]) <= 8
  1 <= len(relation[i][j]) <= 8
  relation in "a-z0-9"
large: [largest, ties]
random_size: 12
traps:
  not-minimal:
    input: '[["a", "a"], ["b", "a"]]'
    en: A set of columns that contains a smaller key is not a candidate key.
    ko: 더 작은 키를 포함하는 컬럼 조합은 최소성을 만족하지 않습니다.
  subset-as-substring:
    input: '[["a", "a", "a"], ["a", "a", "b"], ["b", "a", "a"]]'
    en: A set of columns can contain a key whose columns are not next to each other.
    ko: 컬럼 0, 1, 2가 키 0, 2를 포함하듯이, 서로 떨어져 있는 컬럼으로 된 키도 부분집합으로 확인해야 합니다.
  shared-column:
    input: '[["a", "a", "a"], ["a", "b", "b"], ["b", "a", "a"]]'
    en: Two candidate keys may share a column.
    ko: 서로 다른 후보키가 같은 컬럼을 함께 쓸 수 있습니다.
  values-run-together:
    input: '[["a", "a"], ["a", "aa"], ["aa", "a"]]'
    en: Different rows can look equal once their values are joined with nothing between them.
    ko: 값을 구분자 없이 이어 붙이면 서로 다른 튜플이 같은 문자열이 될 수 있습니다.
