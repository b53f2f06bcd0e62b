# verdict: wrong-answer
def solution(numbers):
    texts = [f"{n:0{2 ** n.bit_length().bit_length() - 1}b}" for n in numbers]
    return [int(bits[len(bits) // 2]) for bits in texts]
