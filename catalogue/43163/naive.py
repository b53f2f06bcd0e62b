# size: 6
def solution(begin, target, words):
    """Tries every path."""
    def lengths(word, left):
        if word == target:
            yield 0
            return
        for other in left:
            if sum(a != b for a, b in zip(word, other)) == 1:
                yield from (1 + length for length in lengths(other, left - {other}))

    return min(lengths(begin, set(words)), default=0)
