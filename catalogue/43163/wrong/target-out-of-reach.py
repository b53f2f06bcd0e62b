# verdict: wrong-answer
def solution(begin, target, words):
    if target not in words:
        return 0
    level, steps = [begin], 0
    while level and target not in level:
        level = [w for w in words if any(sum(map(str.__ne__, w, v)) == 1 for v in level)]
        words = [w for w in words if w not in level]
        steps += 1
    return steps
