# size: 24
def solution(s):
    """Erases adjacent pairs until none is left."""
    while "()" in s:
        s = s.replace("()", "")
    return not s
