# size: 20
def solution(words, queries):
    """Compares every keyword with every word, letter by letter."""
    return [sum(len(word) == len(query) and all(q in ("?", w) for q, w in zip(query, word))
                for word in words) for query in queries]
