# verdict: wrong-answer
def solution(array, commands):
    found = []
    for i, j, k in commands:
        array[i - 1:j] = sorted(array[i - 1:j])
        found.append(array[i + k - 2])
    return found
