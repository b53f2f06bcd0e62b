# verdict: wrong-answer
def solution(s):
    return [int(text.split(",")[-1]) for text in sorted(s[2:-2].split("},{"), key=len)]
