# size: 24
def solution(operations):
    """Searches a plain list."""
    numbers = []
    for command, value in map(str.split, operations):
        if command == "I":
            numbers.append(int(value))
        elif numbers:
            numbers.remove(max(numbers) if value == "1" else min(numbers))
    return [max(numbers, default=0), min(numbers, default=0)]
