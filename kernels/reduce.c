#include "kernels/reduce.h"

void kernel_reduce(double *out, const double *x, const Walk *kept, const Walk *over, ReduceFunction function) {
    for (int64_t i = 0; i < kept->count; i++) out[i] = reduce_element(over, function, x + walk_offsets(kept, i).a);
}
