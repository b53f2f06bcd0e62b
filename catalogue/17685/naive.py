# size: 24
def solution(words):
    """Types each word letter by letter, until it is the only one left."""
    total = 0
    for word in words:
        for typed in range(1, len(word) + 1):
            total += 1
            if [other for other in words if other.startswith(word[:typed])] == [word]:
                break
    return total
