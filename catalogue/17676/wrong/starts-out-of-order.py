# verdict: wrong-answer
def solution(lines):
    spans = []
    for line in lines:
        end = round((int(line[11:13]) * 3600 + int(line[14:16]) * 60 + float(line[17:23])) * 1000)
        spans.append((end - round(float(line[24:-1]) * 1000) + 1, end))
    most = 0
    for i, (_, end) in enumerate(spans):
        j = i
        while j < len(spans) and spans[j][0] < end + 1000:
            j += 1
        most = max(most, j - i)
    return most
