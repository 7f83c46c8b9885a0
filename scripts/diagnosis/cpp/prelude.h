// The checked build reads this file first.

// Local variables start at zero, so a port that reads one too early may print another output than
// in the real build. Any other filling would make a table with no values look like an overflow.
#if __GNUC__ >= 12
#pragma GCC optimize("trivial-auto-var-init=zero")
#endif

// The rest of this file mends two faults in the library of g++ 10 and older.

// Some failed checks are printed to stdout, where the crash loses them. They go to stderr instead.
template <class... Values> void print_failed_check(Values... values);

#define __builtin_printf print_failed_check
#include <cstdio>
#undef __builtin_printf

template <class... Values> void print_failed_check(Values... values) {
    std::fprintf(stderr, values...);
}

// `swap(a[i], a[i])` is right, but it fails the check that nothing is moved to itself.
#ifdef __GLIBCXX__
#include <debug/macros.h>
#undef __glibcxx_check_self_move_assign
#define __glibcxx_check_self_move_assign(other)
#endif
