# verdict: runtime-error
NAMES = "zero one two three four five six seven eight nine".split()


def solution(s):
    for digit, name in enumerate(NAMES):
        s = s.replace(name, str(digit), 1)
    return int(s)
