# verdict: wrong-answer
def solution(answers):
    scores = {}
    for person, pattern in enumerate(["12345", "21232425", "3311224455"], 1):
        for i, answer in enumerate(answers):
            if str(answer) == pattern[i % len(pattern)]:
                scores[person] = scores.get(person, 0) + 1
    return [person for person in scores if scores[person] == max(scores.values())]
