# verdict: wrong-answer
def solution(money):
    return max(sum(money[:-1:2]), sum(money[1::2]), sum(money[2::2]))
