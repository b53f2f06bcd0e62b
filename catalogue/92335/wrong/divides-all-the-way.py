# verdict: time-limit
def solution(n, k):
    digits = ""
    while n:
        n, digits = n // k, str(n % k) + digits
    pieces = [int(piece) for piece in digits.split("0") if piece]
    return sum(p > 1 and all(p % d for d in range(2, p)) for p in pieces)
