# verdict: runtime-error
def solution(s):
    opened = []
    for bracket in s:
        if bracket == "(":
            opened.append(bracket)
        else:
            opened.pop()
    return not opened
