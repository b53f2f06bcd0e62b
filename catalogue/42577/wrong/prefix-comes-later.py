# verdict: wrong-answer
def solution(phone_book):
    seen = set()
    for number in phone_book:
        if any(number[:end] in seen for end in range(1, len(number))):
            return False
        seen.add(number)
    return True
