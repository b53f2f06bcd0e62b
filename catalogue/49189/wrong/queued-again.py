# verdict: time-limit
def solution(n, edge):
    neighbours = [[] for _ in range(n + 1)]
    for a, b in edge:
        neighbours[a].append(b)
        neighbours[b].append(a)
    distance = {1: 0}
    stack = [1]
    while stack:
        node = stack.pop()
        for other in neighbours[node]:
            if distance[node] + 1 <= distance.get(other, n):
                distance[other] = distance[node] + 1
                stack.append(other)
    return list(distance.values()).count(max(distance.values()))
