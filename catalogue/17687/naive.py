# size: 24
def solution(n, t, m, p):
    """Finds each digit from its place alone, by skipping the numbers of each length."""
    def digit_at(place):
        if place == 0:
            return 0
        place -= 1
        length = 1
        while place >= length * (n - 1) * n ** (length - 1):
            place -= length * (n - 1) * n ** (length - 1)
            length += 1
        number = n ** (length - 1) + place // length
        return number // n ** (length - 1 - place % length) % n

    return "".join(f"{digit_at(place):X}" for place in range(p - 1, t * m, m))
