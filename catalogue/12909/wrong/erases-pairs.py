# verdict: time-limit
def solution(s):
    while s:
        for i in range(len(s) - 1):
            if s[i] == "(" and s[i + 1] == ")":
                s = s[:i] + s[i + 2:]
                break
        else:
            return False
    return True
