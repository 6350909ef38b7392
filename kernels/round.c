#include "kernels/round.h"

void kernel_round(double *values, int64_t count, DType dtype) {
    for (int64_t i = 0; i < count; i++) values[i] = round_element(dtype, values[i]);
}
