# size: 24
def solution(arr):
    """Collapses doubled digits in the text until none is left."""
    text = "".join(map(str, arr))
    for digit in "0123456789":
        while digit * 2 in text:
            text = text.replace(digit * 2, digit)
    return [int(digit) for digit in text]
