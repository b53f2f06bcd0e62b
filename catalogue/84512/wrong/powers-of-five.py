# verdict: wrong-answer
def solution(word):
    return sum(1 + "AEIOU".index(vowel) * 5 ** (4 - at) for at, vowel in enumerate(word))
