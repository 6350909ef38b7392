#include "kernels/pool.h"

void kernel_pool(double *out, const double *x, int64_t planes, const Window *window, PoolFunction function) {
    for (int64_t plane = 0; plane < planes; plane++)
        for (int64_t position = 0; position < window->output_volume; position++)
            *out++ = pool_element(window, function, x + plane * window->input_volume, position);
}
