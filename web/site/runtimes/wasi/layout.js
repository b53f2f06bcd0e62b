// Where things lie in a built program's memory. See clang/support/support.h.

/** The sanitizer's shadow of 2 GB ends here, and a stack that grows below this has overflowed. */
export const STACK_BOTTOM = 256 << 20;
/** No address has its shadow above this. */
export const STACK_TOP = 512 << 20;
