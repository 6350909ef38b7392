#include "kernels/fill.h"

void kernel_fill_seeded(double *out, int64_t count, uint64_t seed) {
    for (int64_t i = 0; i < count; i++) out[i] = seeded_element(seed, i);
}

void kernel_fill_ranged(double *out, int64_t count, double low, double high) {
    for (int64_t i = 0; i < count; i++) out[i] = ranged_element(low, high, i);
}
