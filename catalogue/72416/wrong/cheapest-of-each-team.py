# verdict: wrong-answer
def solution(sales, links):
    teams = {}
    for leader, member in links:
        teams.setdefault(leader, [leader]).append(member)
    sent = {min(team, key=lambda one: sales[one - 1]) for team in teams.values()}
    return sum(sales[one - 1] for one in sent)
