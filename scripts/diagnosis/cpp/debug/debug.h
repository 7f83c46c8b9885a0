// GCC's library checks the whole range at each binary search and each step of a priority queue,
// which makes the run quadratic. This file keeps those checks for short ranges alone.
//
// The library reads this file in place of its own. In prelude.h, the same lines would declare
// names such as `std::plus` for every port, and some ports use those names for their variables.
#include_next <debug/debug.h>

#define CHECK_IF_SHORT(first, last, check) if (std::distance(first, last) < 100) { check; }

#undef __glibcxx_requires_heap
#define __glibcxx_requires_heap(first, last) \
    CHECK_IF_SHORT(first, last, __glibcxx_check_heap(first, last))

#undef __glibcxx_requires_heap_pred
#define __glibcxx_requires_heap_pred(first, last, ...) \
    CHECK_IF_SHORT(first, last, __glibcxx_check_heap_pred(first, last, __VA_ARGS__))

#undef __glibcxx_requires_partitioned_lower
#define __glibcxx_requires_partitioned_lower(first, last, ...) \
    CHECK_IF_SHORT(first, last, __glibcxx_check_partitioned_lower(first, last, __VA_ARGS__))

#undef __glibcxx_requires_partitioned_upper
#define __glibcxx_requires_partitioned_upper(first, last, ...) \
    CHECK_IF_SHORT(first, last, __glibcxx_check_partitioned_upper(first, last, __VA_ARGS__))

#undef __glibcxx_requires_partitioned_lower_pred
#define __glibcxx_requires_partitioned_lower_pred(first, last, ...) \
    CHECK_IF_SHORT(first, last, __glibcxx_check_partitioned_lower_pred(first, last, __VA_ARGS__))

#undef __glibcxx_requires_partitioned_upper_pred
#define __glibcxx_requires_partitioned_upper_pred(first, last, ...) \
    CHECK_IF_SHORT(first, last, __glibcxx_check_partitioned_upper_pred(first, last, __VA_ARGS__))
