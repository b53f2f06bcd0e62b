# verdict: wrong-answer
def solution(n, t, m, p):
    def written(number):
        return (written(number // n) if number >= n else "") + str(number % n)

    return "".join(map(written, range(t * m)))[p - 1::m][:t]
