# verdict: wrong-answer
from ctypes import c_int32


def solution(n, tops):
    free, taken = 1, 0
    for top in tops:
        free, taken = c_int32(free * (2 + top) + taken * (1 + top)).value, free + taken
    return c_int32(free + taken).value % 10007
