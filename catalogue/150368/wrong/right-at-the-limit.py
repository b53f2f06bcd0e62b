# verdict: wrong-answer
from itertools import product


def solution(users, emoticons):
    best = [0, 0]
    for discounts in product((10, 20, 30, 40), repeat=len(emoticons)):
        subscribers = sales = 0
        for rate, limit in users:
            cost = sum(price * (100 - off) // 100
                       for price, off in zip(emoticons, discounts) if off >= rate)
            if cost > limit:
                subscribers += 1
            else:
                sales += cost
        best = max(best, [subscribers, sales])
    return best
