# verdict: wrong-answer
def result(text, base):
    a, sign, b = text.split()[:3]
    value, digits = int(a, base) + int(sign + b, base), ""
    while value:
        value, digits = value // base, str(value % base) + digits
    return digits


def solution(expressions):
    least = int(max(filter(str.isdigit, "1".join(expressions)))) + 1
    bases = [base for base in range(least, 10)
             if all(text.split()[-1] in ("X", result(text, base)) for text in expressions)]
    found = [(text, {result(text, base) for base in bases}) for text in expressions]
    return [text[:-1] + (results.pop() if len(results) == 1 else "?")
            for text, results in found if text[-1] == "X"]
