# verdict: wrong-answer
def solution(brown, yellow):
    height = 1
    while height * height < yellow:
        if yellow % height == 0 and 2 * (height + yellow // height) + 4 == brown:
            return [yellow // height + 2, height + 2]
        height += 1
    return []
