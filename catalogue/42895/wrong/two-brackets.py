# verdict: wrong-answer
def solution(N, number):
    values = {}
    for uses in range(1, 9):
        found = {int(str(N) * uses)}
        for left in range(1, uses):
            for a in values[left]:
                for b in [int(str(N) * (uses - left))]:
                    found.update((a + b, a - b, a * b, a // b))
        if number in found:
            return uses
        values[uses] = {value for value in found if value > 0}
    return -1
