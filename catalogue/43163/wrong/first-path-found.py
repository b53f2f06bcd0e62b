# verdict: wrong-answer
def solution(begin, target, words):
    seen = {begin}

    def search(word, steps):
        if word == target:
            return steps
        for other in words:
            if other not in seen and sum(map(str.__ne__, word, other)) == 1:
                seen.add(other)
                if found := search(other, steps + 1):
                    return found
        return 0

    return search(begin, 0)
