# size: 8
def solution(edges, target):
    """Tries 1, 2 and 3 at every drop, and keeps the first way to each state of the sums."""
    paths = {node: sorted(b for a, b in edges if a == node) for node, _ in edges}
    ways = {(0,) * len(target): []}
    while ways:
        if tuple(target) in ways:
            return ways[tuple(target)]
        node = 1
        while node in paths:
            paths[node].append(paths[node].pop(0))
            node = paths[node][-1]
        earlier, ways = ways, {}
        for sums, way in earlier.items():
            for number in 1, 2, 3:
                after = list(sums)
                after[node - 1] += number
                if after[node - 1] <= target[node - 1]:
                    ways.setdefault(tuple(after), way + [number])
    return [-1]
