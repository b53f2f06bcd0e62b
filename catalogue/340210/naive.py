# size: 10
from itertools import product

# For each base, its numerals in counting order.
NUMERALS = [[str(int("".join(digits))) for digits in product("012345678"[:base], repeat=3)]
            for base in range(2, 10)]


def solution(expressions):
    """Calculates by counting along the numerals of each base."""
    outcomes = []
    for numerals in NUMERALS:
        results = []
        for a, sign, b, _, c in map(str.split, expressions):
            if a in numerals and b in numerals:
                result = numerals[numerals.index(a) + int(sign + "1") * numerals.index(b)]
                if c in ("X", result):
                    results.append(result)
        if len(results) == len(expressions):
            outcomes.append(results)
    return [text[:-1] + (results[0] if len(set(results)) == 1 else "?")
            for text, results in zip(expressions, zip(*outcomes)) if text[-1] == "X"]
