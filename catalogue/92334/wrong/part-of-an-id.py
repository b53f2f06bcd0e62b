# verdict: wrong-answer
def solution(id_list, report, k):
    pairs = [line.split() for line in set(report)]
    banned = [user for user in id_list if sum(user in b for a, b in pairs) >= k]
    return [sum(a == user and b in banned for a, b in pairs) for user in id_list]
