# verdict: wrong-answer
def solution(words, queries):
    return [sum(word.endswith(query.strip("?")) if query[0] == "?"
                else word.startswith(query.strip("?")) for word in words) for query in queries]
