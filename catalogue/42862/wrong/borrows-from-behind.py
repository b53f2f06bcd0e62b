# verdict: wrong-answer
def solution(n, lost, reserve):
    spares = set(reserve) - set(lost)
    for student in sorted(set(lost) - set(reserve)):
        near = spares & {student - 1, student + 1}
        if near:
            spares.remove(max(near))
        else:
            n -= 1
    return n
