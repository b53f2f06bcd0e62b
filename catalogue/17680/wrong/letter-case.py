# verdict: wrong-answer
def solution(cacheSize, cities):
    cache, time = [], 0
    for city in cities:
        time += 1 if city in cache else 5
        cache = ([city] + [other for other in cache if other != city])[:cacheSize]
    return time
