# verdict: wrong-answer
def solution(friends, gifts):
    pairs = [gift.split() for gift in gifts]
    index = {f: sum((a == f) - (b == f) for a, b in pairs) for f in friends}
    return max(sum((pairs.count([a, b]), index[a]) >= (pairs.count([b, a]), index[b])
                   for b in friends if b != a) for a in friends)
