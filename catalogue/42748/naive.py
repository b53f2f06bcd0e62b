# size: 24
def solution(array, commands):
    """The least number that has k of the part at or below it."""
    return [min(x for x in array if sum(y <= x for y in array[i - 1:j]) >= k)
            for i, j, k in commands]
