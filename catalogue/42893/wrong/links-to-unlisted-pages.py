# verdict: wrong-answer
import re


def solution(word, pages):
    urls = [re.search('content="(.*?)"', page)[1] for page in pages]
    own = [re.findall("[a-z]+", page.lower()).count(word.lower()) for page in pages]
    scores = own[:]
    for page, score in zip(pages, own):
        links = [url for url in re.findall('<a href="(.*?)"', page) if url in urls]
        for i, url in enumerate(urls):
            if url in links:
                scores[i] += score / len(links)
    return scores.index(max(scores))
