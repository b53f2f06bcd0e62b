# verdict: wrong-answer
def solution(participant, completion):
    return "".join(set(participant) - set(completion))
