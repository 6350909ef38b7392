// Reductions. Over nothing each gives its starting value, and a mean gives NaN.
#pragma once

#include "kernels/binary.h"

typedef enum {
    REDUCE_SUM,
    REDUCE_MEAN,
    REDUCE_MAX,
    REDUCE_MIN,
    REDUCE_PROD,
    REDUCE_ARGMAX,
    REDUCE_ARGMIN,
    REDUCE_ANY,
    REDUCE_ALL,
    REDUCE_NORM,
    REDUCE_COUNT
} ReduceFunction;

static inline double reduce_fold(const Walk *over, const double *x, BinaryFunction function, double total) {
    for (int64_t i = 0; i < over->count; i++) total = binary_element(function, total, x[walk_offsets(over, i).a]);
    return total;
}

// The row-major position of the first NaN, or else of the first greatest of sign * x.
static inline double reduce_position(const Walk *over, const double *x, double sign) {
    int64_t position = 0;
    double best = -INFINITY;
    for (int64_t i = 0; i < over->count; i++) {
        double value = sign * x[walk_offsets(over, i).a];
        if (isnan(value)) return (double)i;
        if (value <= best) continue;
        best = value;
        position = i;
    }
    return (double)position;
}

static inline double reduce_norm(const Walk *over, const double *x) {
    double sum = 0;
    for (int64_t i = 0; i < over->count; i++) {
        double value = x[walk_offsets(over, i).a];
        sum += value * value;
    }
    return sqrt(sum);
}

static inline double reduce_element(const Walk *over, ReduceFunction function, const double *x) {
    switch (function) {
    case REDUCE_MEAN: return reduce_fold(over, x, BINARY_ADD, 0) / (double)over->count;
    case REDUCE_MAX: return reduce_fold(over, x, BINARY_MAX, -INFINITY);
    case REDUCE_MIN: return reduce_fold(over, x, BINARY_MIN, INFINITY);
    case REDUCE_PROD: return reduce_fold(over, x, BINARY_MUL, 1);
    case REDUCE_ARGMAX: return reduce_position(over, x, 1);
    case REDUCE_ARGMIN: return reduce_position(over, x, -1);
    case REDUCE_ANY: return reduce_fold(over, x, BINARY_OR, 0);
    case REDUCE_ALL: return reduce_fold(over, x, BINARY_AND, 1);
    case REDUCE_NORM: return reduce_norm(over, x);
    default: return reduce_fold(over, x, BINARY_ADD, 0);
    }
}

// `kept` walks the axes that remain and `over` the others.
void kernel_reduce(double *out, const double *x, const Walk *kept, const Walk *over, ReduceFunction function);
