# size: 16
def solution(edges):
    """Takes the added vertex away, and compares each part's edges with its vertices."""
    sources = [a for a, _ in edges]
    added, = {a for a in sources if sources.count(a) > 1} - {b for _, b in edges}
    rest = [set(edge) for edge in edges if edge[0] != added]
    surpluses = []
    for start in [b for a, b in edges if a == added]:
        part = {start}
        for _ in rest:
            part = part.union(*[edge for edge in rest if edge & part])
        surpluses.append(sum(edge <= part for edge in rest) - len(part))
    return [added, surpluses.count(0), surpluses.count(-1), surpluses.count(1)]
