# size: 24
def solution(phone_book):
    """Compares every pair."""
    return not any(a != b and b[:len(a)] == a for a in phone_book for b in phone_book)
