# verdict: runtime-error
def solution(n, k):
    digits = ""
    while n:
        n, digits = n // k, str(n % k) + digits
    pieces = [int(piece) for piece in digits.split("0")]
    return sum(p > 1 and all(p % d for d in range(2, int(p ** 0.5) + 1)) for p in pieces)
