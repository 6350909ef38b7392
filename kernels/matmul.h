// Batches of matrix products.
#pragma once

#include "kernels/walk.h"

typedef struct {
    Walk batch; // to the start of each pair of matrices
    int64_t rows, depth, columns;
} MatrixProduct;

static inline double strided_dot(const double *a, int64_t a_step, const double *b, int64_t b_step, int64_t count) {
    double sum = 0;
    for (int64_t i = 0; i < count; i++) sum += a[i * a_step] * b[i * b_step];
    return sum;
}

// `a` and `b` are one pair of matrices.
static inline double matmul_element(const MatrixProduct *product, const double *a, const double *b, int64_t row,
                                    int64_t column) {
    if (product->depth == 0) return 0;
    return strided_dot(a + row * product->depth, 1, b + column, product->columns, product->depth);
}

void kernel_matmul(double *out, const double *a, const double *b, const MatrixProduct *product);
