// The probe of a C or C++ program; languages/diagnostics.hpp says what it does.
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "puli_probe.h"

enum { kNoMeter, kCounts, kTime, kMemory };

static int edit;
static int meter;
static long long steps_left;
static double* cells;
static long last_line;
static double last_reading;

static double reading(void) {
  struct timespec now;
  struct rusage usage;
  if (meter == kMemory) return getrusage(RUSAGE_SELF, &usage) == 0 ? usage.ru_maxrss * 1024.0 : 0;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

// It runs before the constructors of the program's own globals.
__attribute__((constructor(101))) static void read_order(void) {
  FILE* order = fopen("puli_order", "r");
  if (!order || fscanf(order, "%d %d %lld", &edit, &meter, &steps_left) != 3) _exit(1);
  fclose(order);
  if (meter == kNoMeter) return;
  const int file = open("puli_probe", O_RDWR);
  cells = (double*)mmap(0, lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  close(file);
  last_reading = reading();
}

int puli_is(int wanted) { return edit == wanted; }

int puli_at(long line) {
  if (--steps_left < 0) _exit(1);
  if (meter == kNoMeter) return 1;
  ++cells[2 * line];
  if (meter == kCounts) return 1;
  const double now = reading();
  cells[2 * last_line + 1] += now - last_reading;
  last_reading = now;
  last_line = line;
  return 1;
}
