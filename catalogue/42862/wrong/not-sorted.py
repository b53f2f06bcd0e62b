# verdict: wrong-answer
def solution(n, lost, reserve):
    spares = set(reserve) - set(lost)
    for student in lost:
        if student in reserve:
            continue
        if student - 1 in spares:
            spares.remove(student - 1)
        elif student + 1 in spares:
            spares.remove(student + 1)
        else:
            n -= 1
    return n
