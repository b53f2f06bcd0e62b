# verdict: wrong-answer
def solution(name):
    total = sum(min(ord(one) - 65, 91 - ord(one)) for one in name)
    wrong = [at for at, one in enumerate(name) if one != "A"]
    here = 0
    while wrong:
        moves, here = min((min(abs(at - here), len(name) - abs(at - here)), at) for at in wrong)
        wrong.remove(here)
        total += moves
    return total
