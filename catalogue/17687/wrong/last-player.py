# verdict: wrong-answer
def solution(n, t, m, p):
    def written(number):
        return (written(number // n) if number >= n else "") + f"{number % n:X}"

    said = "".join(map(written, range(t * m)))
    return "".join(digit for turn, digit in enumerate(said, 1) if turn % m == p)[:t]
