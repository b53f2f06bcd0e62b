# verdict: wrong-answer
def solution(id_list, report, k):
    pairs = [line.split() for line in set(report)]
    reported = [b for a, b in pairs]
    return [sum(a == user and reported.count(b) >= k for a, b in pairs) for user in sorted(id_list)]
