# verdict: wrong-answer
def solution(cacheSize, cities):
    cache, time = [], 0
    for city in map(str.lower, cities):
        time += 1 if city in cache else 5
        if city in cache:
            cache.remove(city)
        elif len(cache) >= cacheSize:
            cache = cache[1:]
        cache.append(city)
    return time
