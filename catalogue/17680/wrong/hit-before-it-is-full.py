# verdict: wrong-answer
def solution(cacheSize, cities):
    cache, time = [], 0
    for city in map(str.lower, cities):
        time += 1 if city in cache else 5
        if city in cache and len(cache) == cacheSize:
            cache.remove(city)
        cache = ([city] + cache)[:cacheSize]
    return time
