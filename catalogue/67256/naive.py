# size: 24
LINES = ["123", "456", "789", "*0#", "147*", "2580", "369#"]


def solution(numbers, hand):
    """Spreads out from each key until a thumb that may press it is met."""
    at = {"L": "*", "R": "#"}
    thumbs = ""
    for key in map(str, numbers):
        allowed = "L" if key in "147" else "R" if key in "369" else "LR" if hand == "left" else "RL"
        near = {key}
        while not any(at[thumb] in near for thumb in allowed):
            near |= {one for line in LINES for pair in zip(line, line[1:])
                     if near & set(pair) for one in pair}
        thumbs += next(thumb for thumb in allowed if at[thumb] in near)
        at[thumbs[-1]] = key
    return thumbs
