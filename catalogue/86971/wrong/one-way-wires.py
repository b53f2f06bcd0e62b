# verdict: wrong-answer
def solution(n, wires):
    def size(tower):
        return 1 + sum(size(b) for a, b in wires if a == tower)

    return min(abs(n - 2 * size(b)) for _, b in wires)
