# size: 4
def solution(numbers):
    """Sieves out the primes, and sees for which of them there are pieces enough."""
    limit = 10 ** len(numbers)
    is_struck = bytearray(limit)
    count = 0
    for number in range(2, limit):
        if not is_struck[number]:
            is_struck[::number] = b"x" * len(range(0, limit, number))
            count += all(str(number).count(digit) <= numbers.count(digit) for digit in str(number))
    return count
