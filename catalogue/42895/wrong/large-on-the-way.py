# verdict: wrong-answer
def solution(N, number):
    values = {}
    for uses in range(1, 9):
        found = {int(str(N) * uses)}
        for left in range(1, uses):
            for a in values[left]:
                for b in values[uses - left]:
                    found.update((a + b, a - b, a * b, a // b))
        if number in found:
            return uses
        values[uses] = {value for value in found if 0 < value <= 32000}
    return -1
