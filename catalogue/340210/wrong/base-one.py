# verdict: runtime-error
def result(text, base):
    a, sign, b = text.split()[:3]
    value = int(a, base) + int(sign + b, base)
    return str(value // base ** 2 * 100 + value // base % base * 10 + value % base)


def solution(expressions):
    least = int(max(filter(str.isdigit, "".join(expressions)))) + 1
    bases = [base for base in range(least, 10)
             if all(text.split()[-1] in ("X", result(text, base)) for text in expressions)]
    found = [(text, {result(text, base) for base in bases}) for text in expressions]
    return [text[:-1] + (results.pop() if len(results) == 1 else "?")
            for text, results in found if text[-1] == "X"]
