# 단어 수학
import sys, threading
sys.setrecursionlimit(10**6)
out = open(1, "w", closefd=False)
def main():
    _, *words = open(0).read().split()
    weight = {}
    for word in words:
        for i, c in enumerate(word[::-1]):
            weight[c] = weight.get(c, 0) + 10**i
    out.write(str(sum(w * (9 - i) for i, w in enumerate(sorted(weight.values())[::-1]))))
if __name__ == "__main__":
    threading.Thread(target=main).start()
