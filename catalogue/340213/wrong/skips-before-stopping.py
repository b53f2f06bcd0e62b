# verdict: wrong-answer
def solution(video_len, pos, op_start, op_end, commands):
    length, at, start, end = (int(time[:2]) * 60 + int(time[3:])
                              for time in (video_len, pos, op_start, op_end))
    at = end if start <= at <= end else at
    for command in commands:
        at += 10 if command == "next" else -10
        at = end if start <= at <= end else at
        at = max(0, min(at, length))
    return f"{at // 60:02}:{at % 60:02}"
