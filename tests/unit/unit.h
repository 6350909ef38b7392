// cmocka, after the headers that it needs.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

// A number in [0, limit), from a sequence that `*seed` decides.
static inline int64_t random_below(uint64_t *seed, int64_t limit) {
    uint64_t bits = *seed += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    return (int64_t)((bits ^ bits >> 27) >> 16) % limit;
}
