# verdict: wrong-answer
def solution(n, k):
    digits = ""
    while n:
        n, digits = n // k, str(n % k) + digits
    pieces = [int(piece) for piece in digits.split("0") if piece]
    return sum(all(p % d for d in range(2, int(p ** 0.5) + 1)) for p in pieces)
