# verdict: wrong-answer
import sys

sys.setrecursionlimit(10 ** 6)


def solution(sales, links):
    members = [[] for _ in sales]
    for leader, member in links:
        members[leader - 1].append(member - 1)

    def losses(leader):
        """If the leader attends, and if not."""
        below = [losses(member) for member in members[leader]]
        least = sum(map(min, below))
        return least + sales[leader], sum(pair[0] for pair in below)

    return min(losses(0))
