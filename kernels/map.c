#include "kernels/map.h"

void kernel_map(double *out, const double *x, int64_t count, UnaryFunction function) {
    for (int64_t i = 0; i < count; i++) out[i] = map_element(function, x[i]);
}
