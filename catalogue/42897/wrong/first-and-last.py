# verdict: wrong-answer
def solution(money):
    before = best = 0
    for amount in money:
        before, best = best, max(best, before + amount)
    return best
