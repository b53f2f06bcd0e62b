# verdict: wrong-answer
def solution(numbers, target):
    if target == 0:
        return 1
    if not numbers:
        return 0
    return solution(numbers[1:], target - numbers[0]) + solution(numbers[1:], target + numbers[0])
