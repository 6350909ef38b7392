#include "kernels/matmul.h"

// A whole column of b would not stay in the cache, so a row of the result takes in a few rows of b at a time.
enum { TERMS_AT_ONCE = 8 };

static void multiply_row(double *out, const double *a, const double *b, const MatrixProduct *product, int64_t row) {
    for (int64_t first = 0; first < product->depth; first += TERMS_AT_ONCE)
        for (int64_t column = 0; column < product->columns; column++)
            out[column] += matmul_terms(product, a, b, row, column, first, TERMS_AT_ONCE);
}

void kernel_matmul(double *out, const double *a, const double *b, const MatrixProduct *product) {
    for (int64_t pair = 0; pair < product->batch.count; pair++) {
        Offsets at = walk_offsets(&product->batch, pair);
        for (int64_t row = 0; row < product->rows; row++, out += product->columns)
            multiply_row(out, a + at.a, b + at.b, product, row);
    }
}
