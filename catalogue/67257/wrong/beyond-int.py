# verdict: wrong-answer
import operator
import re
from itertools import permutations

OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul}


def solution(expression):
    prizes = []
    for order in permutations("+-*"):
        items = re.split(r"(\D)", expression)
        for sign in order:
            while sign in items:
                at = items.index(sign)
                value = OPERATIONS[sign](int(items[at - 1]), int(items[at + 1]))
                items[at - 1:at + 2] = [(value + 2**31) % 2**32 - 2**31]
        prizes.append(abs(items[0]))
    return max(prizes)
