# verdict: wrong-answer
NAMES = "zero one two three four five six seven eight nine".split()


def solution(s):
    values = {name: digit for digit, name in enumerate(NAMES)}
    digits = word = ""
    for letter in s:
        if letter.isdigit():
            digits += letter
            continue
        word += letter
        if values.get(word):
            digits += str(values[word])
            word = ""
    return int(digits)
