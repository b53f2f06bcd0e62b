# verdict: wrong-answer
def solution(tickets):
    route = ["ICN"]
    while onward := [ticket for ticket in tickets if ticket[0] == route[-1]]:
        tickets.remove(min(onward))
        route.append(min(onward)[1])
    return route
