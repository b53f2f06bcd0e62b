# size: 40
import re
import textwrap


def solution(s):
    """Writes every compressed string out, by rewriting the text."""
    def shortened(run):
        return str(run[0].count("<")) + run[1]

    written = []
    for unit in range(1, len(s) + 1):
        text = "".join(f"<{piece}>" for piece in textwrap.wrap(s, unit))
        written.append(re.sub("[<>]", "", re.sub(r"(<\w+>)\1+", shortened, text)))
    return min(map(len, written))
