# verdict: wrong-answer
def solution(phone_book):
    phone_book.sort(key=int)
    return not any(b.startswith(a) for a, b in zip(phone_book, phone_book[1:]))
