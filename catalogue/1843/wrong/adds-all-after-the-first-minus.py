# verdict: wrong-answer
def solution(arr):
    sums = [sum(map(int, part.split("+"))) for part in "".join(arr).split("-")]
    return sum(sums) - 2 * sum(sums[1:2])
