# verdict: time-limit
def solution(arr):
    at = 1
    while at < len(arr):
        if arr[at] == arr[at - 1]:
            del arr[at]
        else:
            at += 1
    return arr
