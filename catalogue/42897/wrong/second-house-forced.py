# verdict: wrong-answer
def best_of(line):
    before, best = line[:2]
    for amount in line[2:]:
        before, best = best, max(best, before + amount)
    return max(before, best)


def solution(money):
    return max(best_of(money[1:]), best_of(money[:-1]))
