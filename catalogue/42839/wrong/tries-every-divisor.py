# verdict: time-limit
from itertools import permutations


def solution(numbers):
    made = {int("".join(pieces)) for count in range(1, len(numbers) + 1)
            for pieces in set(permutations(numbers, count))}
    return sum(n > 1 and all(n % d for d in range(2, n)) for n in made)
