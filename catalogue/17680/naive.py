# size: 24
def solution(cacheSize, cities):
    """A search hits if few enough other cities came since the last one for its city."""
    names = [city.upper() for city in cities]
    time = 0
    for now, name in enumerate(names):
        is_hit = any(names[then] == name and len(set(names[then:now])) <= cacheSize
                     for then in range(now))
        time += 1 if is_hit else 5
    return time
