# verdict: wrong-answer
def solution(files):
    def rank(name):
        start = next(i for i, letter in enumerate(name) if letter.isdigit())
        for end in range(start, len(name)):
            if not name[end].isdigit():
                break
        return name[:start].lower(), int(name[start:end] or "0")

    return sorted(files, key=rank)
