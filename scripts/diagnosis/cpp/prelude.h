// The checked build reads this file first. It mends two faults in the library of g++ 10 and older.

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
