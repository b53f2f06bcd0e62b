# verdict: wrong-answer
def solution(name):
    changes = sum(min(ord(one) - 65, 91 - ord(one)) for one in name)
    turning = min(2 * at + len(name[at + 1:].lstrip("A")) for at in range(len(name)))
    return changes + min(turning, len(name[1:].rstrip("A")))
