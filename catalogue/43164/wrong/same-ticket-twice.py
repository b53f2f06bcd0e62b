# verdict: wrong-answer
def solution(tickets):
    def search(route, used):
        if len(used) == len(tickets):
            return route
        for ticket in sorted(tickets):
            if ticket[0] == route[-1] and ticket not in used:
                if found := search(route + [ticket[1]], used + [ticket]):
                    return found
        return []

    return search(["ICN"], [])
