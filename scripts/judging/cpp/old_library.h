// The library of g++ 10 and older prints some failed checks to stdout, where the crash loses them.
// The checked build reads this file first, which sends those messages to stderr.
template <class... Values> void print_failed_check(Values... values);

#define __builtin_printf print_failed_check
#include <cstdio>
#undef __builtin_printf

template <class... Values> void print_failed_check(Values... values) {
    std::fprintf(stderr, values...);
}
