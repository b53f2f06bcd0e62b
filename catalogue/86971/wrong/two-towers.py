# verdict: runtime-error
def solution(n, wires):
    least = n
    for cut in wires:
        rest = [wire for wire in wires if wire != cut]
        reached = set(rest[0])
        for wire in rest * n:
            if reached & set(wire):
                reached.update(wire)
        least = min(least, abs(n - 2 * len(reached)))
    return least
