# size: 15
def solution(n, arr1, arr2):
    """Draws both maps as text, and lays one over the other."""
    def drawn(number):
        return format(number, "b").zfill(n)

    return ["".join("#" if "1" in cells else " " for cells in zip(drawn(a), drawn(b)))
            for a, b in zip(arr1, arr2)]
