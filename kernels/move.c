#include "kernels/move.h"

void kernel_rearrange(double *out, const double *x, const Walk *walk) {
    for (int64_t i = 0; i < walk->count; i++) out[i] = x[walk_offsets(walk, i).a];
}

void kernel_resample(double *out, const double *x, const Resampling *how) {
    for (int64_t outer = 0; outer < how->from.outer; outer++)
        for (int64_t position = 0; position < how->size; position++)
            for (int64_t inner = 0; inner < how->from.inner; inner++)
                *out++ = resample_element(how, x, outer, position, inner);
}

void kernel_resize(double *out, int64_t count, const double *x, int rank, const int64_t *from, const int64_t *to) {
    for (int64_t i = 0; i < count; i++) out[i] = resize_element(x, rank, from, to, i);
}

void kernel_concat_part(double *out, Lines whole, const double *part, int64_t part_size, int64_t start) {
    for (int64_t i = 0; i < whole.outer * part_size * whole.inner; i++)
        out[concat_offset(whole, part_size, start, i)] = part[i];
}
