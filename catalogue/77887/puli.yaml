title: 중력 작용
level: 5
set: 월간 코드 챌린지 시즌2
signature: long[] solution(int[] values, int[][] edges, int[][] queries)
# The statement does not bound the first values, so they have the range of those that queries set.
where: |
  1 <= len(values) <= 100000
  0 <= values <= 1000000000
  len(edges) = len(values) - 1
  edges[i] = [v1, v2]
  1 <= v1, v2 <= len(values)
  tree(v1, v2)
  1 <= len(queries) <= 100000
  queries[i] = [u, w]
  1 <= u <= len(values)
  -1 <= w <= 1000000000
large: [largest, maximum, deep]
picture:
  nodes: [1, values]
