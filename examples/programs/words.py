# wordmath, with a common mistake for the judge to find.
words = [input() for _ in range(int(input()))]
column = {}
for word in words:
    for i, letter in enumerate(word):
        column[letter] = max(column.get(letter, 0), len(word) - i)
ranked = sorted(column, key=lambda letter: -column[letter])
digit = {letter: str(9 - rank) for rank, letter in enumerate(ranked)}
print(sum(int("".join(digit[letter] for letter in word)) for word in words))
