# verdict: wrong-answer
from itertools import permutations


def solution(n, weak, dist):
    for count in range(1, len(dist) + 1):
        for order in permutations(dist, count):
            for start in weak:
                left = sorted((point - start) % n for point in weak)
                for walk in order:
                    left = [point for point in left if point >= left[0] + walk]
                if not left:
                    return count
    return -1
