# size: 30
def solution(commands):
    """Keeps each merge as a link, and writes a value into every place that links reach."""
    links, values, printed = [], {}, []

    def cell_of(place):
        cell = {place}
        for _ in links:
            cell = cell.union(*(link for link in links if link & cell))
        return cell

    for command in commands:
        name, *words = command.split()
        place, other = tuple(words[:2]), tuple(words[2:])
        if name == "PRINT":
            printed.append(values.get(place) or "EMPTY")
        elif name == "MERGE":
            links.append({place, other})
            values.update(dict.fromkeys(cell_of(place), values.get(place) or values.get(other)))
        elif name == "UNMERGE":
            cell = cell_of(place)
            values.update(dict.fromkeys(cell - {place}))
            links[:] = [link for link in links if not link & cell]
        elif other:
            values.update(dict.fromkeys(cell_of(place), words[2]))
        else:
            values.update({at: words[1] for at, value in values.items() if value == words[0]})
    return printed
