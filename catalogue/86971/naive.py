# size: 16
def solution(n, wires):
    """Leaves out each wire, and merges groups along the others."""
    gaps = []
    for cut in wires:
        groups = list(range(n))
        for a, b in wires:
            if [a, b] != cut:
                groups = [groups[a - 1] if group == groups[b - 1] else group for group in groups]
        gaps.append(abs(n - 2 * groups.count(groups[0])))
    return min(gaps)
