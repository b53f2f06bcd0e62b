# verdict: wrong-answer
def result(text, base):
    a, sign, b = text.split()[:3]
    value = int(a, base) + int(sign + b, base)
    return str(value // base ** 2 * 100 + value // base % base * 10 + value % base)


def solution(expressions):
    least = int(max(filter(str.isdigit, "1".join(expressions)))) + 1
    bases = [base for base in range(least, 10)
             if all(text.split()[-1] in ("X", result(text, base)) for text in expressions)]
    return [text[:-1] + (result(text, bases[0]) if len(bases) == 1 else "?")
            for text in expressions if text[-1] == "X"]
