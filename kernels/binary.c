#include "kernels/binary.h"

void kernel_binary(double *out, const double *a, const double *b, const Walk *walk, BinaryFunction function) {
    for (int64_t i = 0; i < walk->count; i++) {
        Offsets at = walk_offsets(walk, i);
        out[i] = binary_element(function, a[at.a], b[at.b]);
    }
}
