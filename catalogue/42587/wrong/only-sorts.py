# verdict: wrong-answer
def solution(priorities, location):
    return sorted(range(len(priorities)), key=lambda at: -priorities[at]).index(location) + 1
