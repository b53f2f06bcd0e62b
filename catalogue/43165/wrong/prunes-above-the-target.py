# verdict: wrong-answer
def solution(numbers, target):
    sums = [0]
    for number in numbers:
        sums = [total + term for total in sums for term in (number, -number) if total <= target]
    return sums.count(target)
