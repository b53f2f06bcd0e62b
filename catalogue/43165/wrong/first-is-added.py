# verdict: wrong-answer
def solution(numbers, target):
    sums = numbers[:1]
    for number in numbers[1:]:
        sums = [total + term for total in sums for term in (number, -number)]
    return sums.count(target)
