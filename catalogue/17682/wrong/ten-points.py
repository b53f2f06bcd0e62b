# verdict: wrong-answer
def solution(dartResult):
    scores = [0]
    for sign in dartResult:
        if sign.isdigit():
            scores.append(int(sign))
        elif sign == "*":
            scores[-2:] = [2 * score for score in scores[-2:]]
        elif sign == "#":
            scores[-1] *= -1
        else:
            scores[-1] **= " SDT".index(sign)
    return sum(scores)
