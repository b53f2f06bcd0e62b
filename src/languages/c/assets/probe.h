// Read before a probed source. It includes nothing, so that it changes no name of the program's.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif
int puli_is(int wanted);
int puli_at(long line);
#ifdef __cplusplus
}
#endif
#define puli_drop(...) ((void)(__VA_ARGS__), 0)
