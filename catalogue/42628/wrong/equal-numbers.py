# verdict: wrong-answer
def solution(operations):
    numbers = set()
    for command, value in map(str.split, operations):
        if command == "I":
            numbers.add(int(value))
        elif numbers:
            numbers.remove(max(numbers) if value == "1" else min(numbers))
    return [max(numbers, default=0), min(numbers, default=0)]
