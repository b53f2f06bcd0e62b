# verdict: wrong-answer
def solution(number, k):
    for digit in sorted(number)[:k]:
        number = number.replace(digit, "", 1)
    return number
