# size: 24
def solution(gems):
    """Tries every range, the shorter ones first."""
    for length in range(1, len(gems) + 1):
        for start in range(len(gems) - length + 1):
            if set(gems[start:start + length]) == set(gems):
                return [start + 1, start + length]
