# size: 10
def solution(m, n, h, w, drops):
    """Each drop strikes out the places that it wets, until none would be left."""
    places = [[top, left] for top in range(m - h + 1) for left in range(n - w + 1)]
    for r, c in drops:
        dry = [[top, left] for top, left in places if not (0 <= r - top < h and 0 <= c - left < w)]
        if not dry:
            break
        places = dry
    return places[0]
