# verdict: wrong-answer
from itertools import permutations


def solution(numbers):
    made = {int("".join(pieces)) for count in range(1, len(numbers) + 1)
            for pieces in set(permutations(numbers, count))}
    return sum(n > 1 and all(n % d for d in range(2, int(n ** 0.5))) for n in made)
