# verdict: wrong-answer
def solution(begin, target, words):
    queue = [(begin, 0)]
    for word, steps in queue:
        if sum(map(str.__ne__, word, target)) == 1:
            return steps + 1
        for other in [w for w in words if sum(map(str.__ne__, word, w)) == 1]:
            words.remove(other)
            queue.append((other, steps + 1))
    return 0
