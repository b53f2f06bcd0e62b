# size: 7
def solution(arr):
    """Carries out the operations in every order."""
    states = {tuple(arr)}
    for _ in range(len(arr) // 2):
        states = {(*s[:i - 1], int(s[i - 1]) + int(s[i] + "1") * int(s[i + 1]), *s[i + 2:])
                  for s in states for i in range(1, len(s), 2)}
    return max(states)[0]
