// Takes the place of the sanitizer's library outside Linux. The compiler calls one of these
// functions when a check fails. Each prints its fault in the form that the library uses.
#include <cstdio>
#include <cstdlib>

struct Place {
    const char* file;
    unsigned line, column;
};

static void stop(const Place* place, const char* fault) {
    std::fprintf(stderr, "%s:%u:%u: runtime error: %s\n", place->file, place->line, place->column,
                 fault);
    std::exit(1);
}

#define HANDLE(check, fault) \
    extern "C" void __ubsan_handle_##check(const Place* place) { stop(place, fault); }

HANDLE(out_of_bounds, "an index is out of range")
HANDLE(add_overflow, "signed integer overflow in an addition")
HANDLE(sub_overflow, "signed integer overflow in a subtraction")
HANDLE(mul_overflow, "signed integer overflow in a multiplication")
HANDLE(negate_overflow, "signed integer overflow in a negation")
HANDLE(divrem_overflow, "division by zero, or of the lowest integer by -1")
HANDLE(missing_return, "a function ends without returning a value")

// With `--wrap=_assert`, the linker uses this function in place of MinGW's own.
extern "C" void __wrap__assert(const char*, const char* file, unsigned line) {
    const Place place = {file, line, 0};
    stop(&place, "an `assert` fails");
}
