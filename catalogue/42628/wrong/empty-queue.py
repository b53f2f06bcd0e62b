# verdict: runtime-error
def solution(operations):
    numbers = []
    for command, value in map(str.split, operations):
        if command == "I":
            numbers.append(int(value))
        else:
            numbers.remove(max(numbers) if value == "1" else min(numbers))
    return [max(numbers, default=0), min(numbers, default=0)]
