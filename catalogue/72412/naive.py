# size: 24
def solution(info, query):
    """Holds every query against every applicant."""
    def fits(applicant, question):
        *has, score = applicant.split()
        *wanted, least = question.split()
        return int(score) >= int(least) and all(word in has + ["and", "-"] for word in wanted)

    return [sum(fits(applicant, question) for applicant in info) for question in query]
