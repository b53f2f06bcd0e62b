# verdict: wrong-answer
def solution(numbers):
    return "".join(sorted(map(str, numbers), key=lambda text: text * 4, reverse=True))
