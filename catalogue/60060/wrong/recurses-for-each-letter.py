# verdict: runtime-error
def add(node, word, at):
    node["count"] = node.get("count", 0) + 1
    if at < len(word):
        add(node.setdefault(word[at], {}), word, at + 1)


def solution(words, queries):
    tries, counts = {}, []
    for word in words:
        for step in 1, -1:
            add(tries.setdefault((len(word), step), {}), word[::step], 0)
    for query in queries:
        step = -1 if query[0] == "?" else 1
        node = tries.get((len(query), step), {})
        for letter in query[::step].strip("?"):
            node = node.get(letter, {})
        counts.append(node.get("count", 0))
    return counts
