# verdict: time-limit
def solution(words):
    total = 0
    for word in words:
        typed = 1
        for other in words:
            while other != word and typed < len(word) and other.startswith(word[:typed]):
                typed += 1
        total += typed
    return total
