# verdict: wrong-answer
from itertools import product


def solution(n, info):
    choices = []
    for shots in product(*[(0, hits + 1) for hits in info[:10]]):
        if sum(shots) <= n:
            lead = sum(10 - i if shots[i] else i - 10 for i in range(10))
            choices.append((lead, [*shots, n - sum(shots)]))
    lead, shots = max(choices, key=lambda choice: (choice[0], choice[1][::-1]))
    return shots if lead > 0 else [-1]
