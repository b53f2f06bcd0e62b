# verdict: wrong-answer
from string import ascii_uppercase


def solution(msg):
    words, indexes, word = list(ascii_uppercase), [], ""
    for letter in msg:
        if word + letter not in words:
            indexes.append(words.index(word) + 1)
            words.append(word + letter)
            word = ""
        word += letter
    return indexes
