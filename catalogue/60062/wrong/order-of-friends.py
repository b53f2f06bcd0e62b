# verdict: wrong-answer
def solution(n, weak, dist):
    dist.sort(reverse=True)
    for count in range(1, len(dist) + 1):
        for start in weak:
            left = sorted((point - start) % n for point in weak)
            for walk in dist[:count]:
                left = [point for point in left if point > left[0] + walk]
            if not left:
                return count
    return -1
