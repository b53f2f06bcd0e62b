# verdict: wrong-answer
def result(text, base):
    a, sign, b = text.split()[:3]
    left, right = (int(x) // 10 * base + int(x) % 10 for x in (a, b))
    value = left + right if sign == "+" else left - right
    return str(value // base ** 2 * 100 + value // base % base * 10 + value % base)


def solution(expressions):
    known = [text for text in expressions if text[-1] != "X"]
    bases = [base for base in range(2, 10)
             if all(max(filter(str.isdigit, text)) < str(base)
                    and result(text, base) == text.split()[-1] for text in known)]
    found = [(text, {result(text, base) for base in bases}) for text in expressions]
    return [text[:-1] + (results.pop() if len(results) == 1 else "?")
            for text, results in found if text[-1] == "X"]
