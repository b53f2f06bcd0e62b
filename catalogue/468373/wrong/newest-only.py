# verdict: wrong-answer
def solution(n, infection, edges, k):
    def best(sick, newest, left):
        if not left or not newest:
            return len(sick)
        results = []
        for kind in 1, 2, 3:
            got = newest
            for _ in range(n):
                got = got.union(*({x, y} for x, y, t in edges if t == kind and {x, y} & got))
            results.append(best(sick | got, got - sick, left - 1))
        return max(results)

    return best({infection}, {infection}, k)
