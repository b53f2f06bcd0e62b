# verdict: wrong-answer
from ctypes import c_int32


def solution(n, k):
    digits = ""
    while n:
        n, digits = n // k, str(n % k) + digits
    pieces = [c_int32(int(piece)).value for piece in digits.split("0") if piece]
    return sum(p > 1 and all(p % d for d in range(2, int(p ** 0.5) + 1)) for p in pieces)
