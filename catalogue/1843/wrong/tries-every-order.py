# verdict: time-limit
def solution(arr):
    def most(first, last, sign):
        if first == last:
            return sign * int(arr[first])
        return max(most(first, i - 1, sign) + most(i + 1, last, sign * int(arr[i] + "1"))
                   for i in range(first + 1, last, 2))

    return most(0, len(arr) - 1, 1)
