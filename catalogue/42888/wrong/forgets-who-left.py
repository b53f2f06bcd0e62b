# verdict: runtime-error
def solution(record):
    texts = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}
    lines = [line.split() for line in record]
    names = {}
    for words in lines:
        if words[0] == "Leave":
            del names[words[1]]
        else:
            names[words[1]] = words[2]
    return [names[words[1]] + texts[words[0]] for words in lines if words[0] in texts]
