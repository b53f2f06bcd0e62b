# verdict: wrong-answer
def solution(n, lost, reserve):
    for student in lost:
        if student in reserve:
            lost.remove(student)
            reserve.remove(student)
    for student in sorted(lost):
        near = [lender for lender in reserve if abs(lender - student) == 1]
        if near:
            reserve.remove(min(near))
        else:
            n -= 1
    return n
