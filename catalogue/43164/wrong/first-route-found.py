# verdict: wrong-answer
def solution(tickets):
    def search(route, left):
        for i, (start, end) in enumerate(left):
            if start == route[-1] and (found := search(route + [end], left[:i] + left[i + 1:])):
                return found
        return [] if left else route

    return search(["ICN"], sorted(tickets, key=lambda ticket: ticket[1][0]))
