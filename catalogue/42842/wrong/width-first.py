# verdict: wrong-answer
def solution(brown, yellow):
    for width in range(1, yellow + 1):
        if yellow % width == 0 and 2 * (width + yellow // width) + 4 == brown:
            return [width + 2, yellow // width + 2]
