title: H-Index
level: 2
set: 정렬
signature: int solution(int[] citations)
where: |
  1 <= len(citations) <= 1000
  0 <= citations <= 10000
large: [largest, maximum, minimum]
traps:
  must-be-in-the-list:
    input: "[1, 4, 4]"
    en: The index need not be the citation count of any paper.
    ko: H-Index는 citations에 들어 있지 않은 수일 수도 있습니다.
  every-paper-counts:
    input: "[5, 7]"
    en: When every paper has more citations than there are papers, the index is the number of papers.
    ko: 모든 논문의 인용 횟수가 논문 수보다 많으면 답은 논문 수입니다.
  exactly-h-papers:
    input: "[2, 2, 2]"
    en: More than h papers may have h citations or more.
    ko: h번 이상 인용된 논문은 정확히 h편이 아니라 h편 이상이면 됩니다.
  never-cited:
    input: "[0, 0]"
    en: The index is 0 when no paper was ever cited.
    ko: 인용된 논문이 하나도 없으면 답은 0입니다.
