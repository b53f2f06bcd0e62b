# verdict: wrong-answer
def solution(n, arr1, arr2):
    return [f"{a ^ b:0{n}b}".replace("1", "#").replace("0", " ") for a, b in zip(arr1, arr2)]
