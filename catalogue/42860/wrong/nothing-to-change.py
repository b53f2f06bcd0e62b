# verdict: runtime-error
def solution(name):
    changes = sum(min(ord(one) - 65, 91 - ord(one)) for one in name)
    moves = max(at for at, one in enumerate(name) if one != "A")
    for right in range(len(name)):
        left = len(name[right + 1:].lstrip("A"))
        moves = min(moves, 2 * right + left, right + 2 * left)
    return changes + moves
