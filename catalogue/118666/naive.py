# size: 24
def solution(survey, choices):
    """Writes a letter down once for each point, and counts."""
    written = ""
    for (no, yes), choice in zip(survey, choices):
        written += [no * 3, no * 2, no, "", yes, yes * 2, yes * 3][choice - 1]
    return "".join(max(sorted(pair), key=written.count) for pair in ["TR", "FC", "MJ", "NA"])
