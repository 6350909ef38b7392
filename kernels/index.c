#include "kernels/index.h"

void kernel_take(double *out, const double *x, Lines from, const double *indices, int64_t index_count) {
    for (int64_t outer = 0; outer < from.outer; outer++)
        for (int64_t i = 0; i < index_count; i++)
            for (int64_t inner = 0; inner < from.inner; inner++)
                *out++ = take_element(from, x, outer, indices[i], inner);
}

void kernel_gather(double *out, const double *x, Lines from, const double *indices, const Walk *walk) {
    for (int64_t i = 0; i < walk->count; i++) out[i] = gather_element(from, walk, x, indices, i);
}
