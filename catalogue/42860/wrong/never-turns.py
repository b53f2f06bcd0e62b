# verdict: wrong-answer
def solution(name):
    changes = sum(min(ord(one) - 65, 91 - ord(one)) for one in name)
    return changes + min(len(name[1:].rstrip("A")), len(name[1:].lstrip("A")))
