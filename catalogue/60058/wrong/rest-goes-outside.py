# verdict: wrong-answer
def solution(p):
    if not p:
        return p
    cut = next(at for at in range(2, len(p) + 1, 2) if p[:at].count("(") * 2 == at)
    u, v = p[:cut], p[cut:]
    if u[0] == "(":
        return u + solution(v)
    return "(" + u[1:-1].translate(str.maketrans("()", ")(")) + ")" + solution(v)
