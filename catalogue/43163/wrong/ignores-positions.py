# verdict: wrong-answer
def solution(begin, target, words):
    queue = [(begin, 0)]
    for word, steps in queue:
        if word == target:
            return steps
        for other in [w for w in words if len(set(word) - set(w)) == 1]:
            words.remove(other)
            queue.append((other, steps + 1))
    return 0
