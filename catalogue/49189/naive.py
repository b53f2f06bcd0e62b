# size: 20
def solution(n, edge):
    """Finds the distances between all pairs, by way of each node in turn."""
    nodes = range(1, n + 1)
    far = {(a, b): 0 if a == b else n for a in nodes for b in nodes}
    for a, b in edge:
        far[a, b] = far[b, a] = 1
    for via in nodes:
        for a, b in far:
            far[a, b] = min(far[a, b], far[a, via] + far[via, b])
    distances = [far[1, node] for node in nodes]
    return distances.count(max(distances))
