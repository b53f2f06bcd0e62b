# size: 19
def solution(name):
    """Searches the cursor's places and the letters that are still wrong, one move at a time."""
    changes = sum(min(ord(one) - 65, 91 - ord(one)) for one in name)
    states = {(0, frozenset(at for at, one in enumerate(name) if one != "A") - {0})}
    moves = 0
    while all(wrong for _, wrong in states):
        states = {(to, wrong - {to}) for at, wrong in states
                  for to in ((at + 1) % len(name), (at - 1) % len(name))}
        moves += 1
    return changes + moves
