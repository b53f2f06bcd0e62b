# size: 14
def is_correct(text):
    while "()" in text:
        text = text.replace("()", "")
    return not text


def solution(p):
    """Follows the recursive steps as they are told."""
    if is_correct(p):
        return p
    cut = next(at for at in range(2, len(p) + 1) if p[:at].count("(") == p[:at].count(")"))
    u, v = p[:cut], p[cut:]
    if is_correct(u):
        return u + solution(v)
    return "(" + solution(v) + ")" + u[1:-1].translate(str.maketrans("()", ")("))
