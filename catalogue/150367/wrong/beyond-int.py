# verdict: wrong-answer
def is_tree(bits):
    middle = len(bits) // 2
    return "1" not in bits or (
        bits[middle] == "1" and is_tree(bits[:middle]) and is_tree(bits[middle + 1:]))


def solution(numbers):
    numbers = [n & 0xFFFFFFFF for n in numbers]
    return [int(is_tree(f"{n:0{2 ** n.bit_length().bit_length() - 1}b}")) for n in numbers]
