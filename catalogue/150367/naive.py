# size: 24
def is_tree(bits):
    if "1" not in bits:
        return True
    middle = len(bits) // 2
    return bits[middle] == "1" and is_tree(bits[:middle]) and is_tree(bits[middle + 1:])


def solution(numbers):
    """Writes each number at every full tree's length that holds it, and halves the text."""
    return [int(any(is_tree(f"{number:0{length}b}") for length in (1, 3, 7, 15, 31, 63, 127)
                    if number < 2 ** length)) for number in numbers]
