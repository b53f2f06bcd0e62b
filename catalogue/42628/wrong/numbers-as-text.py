# verdict: wrong-answer
def solution(operations):
    numbers = []
    for command, value in map(str.split, operations):
        if command == "I":
            numbers.append(value)
        elif numbers:
            numbers.remove(max(numbers) if value == "1" else min(numbers))
    return [int(max(numbers, default=0)), int(min(numbers, default=0))]
