# verdict: wrong-answer
def solution(info, edges):
    parents = {child: parent for parent, child in edges}
    seen = {0}

    def way_to(node):
        return [] if node in seen else way_to(parents[node]) + [node]

    while True:
        ways = [way_to(node) for node in range(len(info)) if node not in seen and not info[node]]
        wolves = sum(info[node] for node in seen)
        sheep = len(seen) - wolves
        nearest = min(ways, key=len, default=None)
        if not nearest or wolves + len(nearest) - 1 >= sheep:
            return sheep
        seen.update(nearest)
