# verdict: wrong-answer
def solution(n, t, m, p):
    def written(number):
        return written(number // n) + f"{number % n:X}" if number else ""

    return "".join(map(written, range(t * m + 1)))[p - 1::m][:t]
