# verdict: wrong-answer
def solution(info, query):
    people = [line.split() for line in info]
    counts = []
    for *wanted, least in map(str.split, query):
        wanted = set(wanted) - {"and", "-"}
        counts.append(sum(wanted <= set(one) and int(one[4]) > int(least) for one in people))
    return counts
