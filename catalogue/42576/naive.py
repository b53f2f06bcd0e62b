# size: 24
def solution(participant, completion):
    """Tries each runner as the one who gave up."""
    for i, name in enumerate(participant):
        if sorted(participant[:i] + participant[i + 1:]) == sorted(completion):
            return name
