# size: 8
import re
from fractions import Fraction


def solution(word, pages):
    """For each page, gathers exact shares from the pages that link to it."""
    def own_score(page):
        text = re.sub("<[^>]*>", " ", page)
        return len(re.findall(f"(?<![a-z]){word}(?![a-z])", text, re.IGNORECASE))

    def score(page):
        link = '<a href="' + re.search('content="(.*?)"', page)[1] + '">'
        return own_score(page) + sum(Fraction(own_score(other), other.count("<a "))
                                     for other in pages if link in other)

    return pages.index(max(pages, key=score))
