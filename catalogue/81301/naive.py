# size: 24
NAMES = "zero one two three four five six seven eight nine".split()


def solution(s):
    """Rewrites the text, one word after another."""
    for digit, name in enumerate(NAMES):
        s = str(digit).join(s.split(name))
    return int(s)
