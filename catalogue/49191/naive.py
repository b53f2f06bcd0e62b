# size: 5
from itertools import permutations


def solution(n, results):
    """Lists every ranking that agrees with the results, and sees who never moves."""
    rankings = [rank for rank in permutations(range(n))
                if all(rank[a - 1] < rank[b - 1] for a, b in results)]
    return sum(len(set(ranks)) == 1 for ranks in zip(*rankings))
