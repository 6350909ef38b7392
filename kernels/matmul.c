#include "kernels/matmul.h"

void kernel_matmul(double *out, const double *a, const double *b, const MatrixProduct *product) {
    for (int64_t pair = 0; pair < product->batch.count; pair++) {
        Offsets at = walk_offsets(&product->batch, pair);
        for (int64_t row = 0; row < product->rows; row++)
            for (int64_t column = 0; column < product->columns; column++)
                *out++ = matmul_element(product, a + at.a, b + at.b, row, column);
    }
}
