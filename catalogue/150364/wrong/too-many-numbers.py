# verdict: wrong-answer
def solution(edges, target):
    paths = {node: sorted(b for a, b in edges if a == node) for node, _ in edges}
    counts, leaves = [0] * len(target), []
    while any(3 * count < wanted for count, wanted in zip(counts, target)):
        node = 1
        while node in paths:
            paths[node].append(paths[node].pop(0))
            node = paths[node][-1]
        leaves.append(node - 1)
        counts[node - 1] += 1
    numbers = []
    for leaf in leaves:
        counts[leaf] -= 1
        numbers.append(max(1, target[leaf] - 3 * counts[leaf]))
        target[leaf] -= numbers[-1]
    return numbers
