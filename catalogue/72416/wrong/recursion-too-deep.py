# verdict: runtime-error
def solution(sales, links):
    members = [[] for _ in sales]
    for leader, member in links:
        members[leader - 1].append(member - 1)

    def losses(leader):
        """If the leader attends, and if not."""
        below = [losses(member) for member in members[leader]]
        least = sum(map(min, below))
        extra = min((pair[0] - min(pair) for pair in below), default=0)
        return least + sales[leader], least + extra

    return min(losses(0))
