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
        extra = 0
        if below and all(attends > stays for attends, stays in below):
            _, (attends, stays) = min(zip((sales[member] for member in members[leader]), below))
            extra = attends - stays
        return least + sales[leader], least + extra

    return min(losses(0))
