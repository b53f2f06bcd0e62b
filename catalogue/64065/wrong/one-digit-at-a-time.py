# verdict: wrong-answer
def solution(s):
    numbers = [int(letter) for letter in s if letter.isdigit()]
    return sorted(set(numbers), key=numbers.count, reverse=True)
