# verdict: wrong-answer
def solution(friends, gifts):
    pairs = [gift.split() for gift in gifts]
    index = {f: sum((a == f) - (b == f) for a, b in pairs) for f in friends}

    def wins(a, b):
        given, taken = pairs.count([a, b]), pairs.count([b, a])
        return given > taken if given or taken else index[a] > index[b]

    return max(sum(wins(a, b) for b in friends) for a in friends)
