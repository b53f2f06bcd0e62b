# verdict: wrong-answer
def solution(n, wires):
    least = n
    for cut in wires:
        reached = {1}
        for wire in wires:
            if wire != cut and reached & set(wire):
                reached.update(wire)
        least = min(least, abs(n - 2 * len(reached)))
    return least
