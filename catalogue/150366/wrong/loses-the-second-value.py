# verdict: wrong-answer
def solution(commands):
    parents, values, printed = {}, {}, []

    def find(place):
        while place in parents:
            place = parents[place]
        return place

    for command in commands:
        name, *words = command.split()
        place = tuple(words[:2])
        root = find(place)
        if name == "PRINT":
            printed.append(values.get(root) or "EMPTY")
        elif name == "MERGE":
            other = find(tuple(words[2:]))
            if other != root:
                parents[other] = root
                values[other] = None
        elif name == "UNMERGE":
            for part in [part for part in parents if find(part) == root]:
                del parents[part]
            values[place] = values.pop(root, None)
        elif len(words) == 3:
            values[root] = words[2]
        else:
            values.update({at: words[1] for at, value in values.items() if value == words[0]})
    return printed
