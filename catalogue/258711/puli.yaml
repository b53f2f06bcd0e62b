title: 도넛과 막대 그래프
level: 2
set: 2024 KAKAO WINTER INTERNSHIP
signature: int[] solution(int[][] edges)
where: |
  2 <= len(edges) <= 1000000
  edges[i] = [a, b]
  1 <= a, b <= 1000000
large: [largest 100000, long-parts]
picture:
  marked: [from the added node, 생성한 정점에서 나가는 간선]
traps:
  unused-numbers:
    input: "[[1, 2], [1, 4]]"
    en: Vertex numbers may have gaps, and a number that no edge has is not a bar.
    ko: 정점 번호는 중간에 빌 수 있으며, 간선에 나오지 않는 번호는 막대 그래프가 아닙니다.
  start-of-a-bar:
    input: "[[1, 2], [3, 2], [3, 4]]"
    en: The first vertex of a bar may have no incoming edge either, just like the added vertex.
    ko: 생성한 정점뿐 아니라 막대 그래프의 첫 정점에도 들어오는 간선이 없을 수 있습니다.
  edge-into-the-centre:
    input: "[[1, 2], [1, 3], [3, 4], [4, 3], [3, 5], [5, 3]]"
    en: The added vertex may point at the centre of an eight, which then has three incoming edges.
    ko: 생성한 정점이 8자 그래프의 가운데 정점을 가리키면 그 정점에 들어오는 간선은 3개가 됩니다.
