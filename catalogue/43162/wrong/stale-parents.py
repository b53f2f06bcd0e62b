# verdict: wrong-answer
def solution(n, computers):
    parent = list(range(n))

    def root(a):
        return a if parent[a] == a else root(parent[a])

    for a in range(n):
        for b in range(a + 1, n):
            if computers[a][b]:
                low, high = sorted([root(a), root(b)])
                parent[high] = low
    return len(set(parent))
