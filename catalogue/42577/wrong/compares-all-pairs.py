# verdict: time-limit
def solution(phone_book):
    return not any(a != b and b.startswith(a) for a in phone_book for b in phone_book)
