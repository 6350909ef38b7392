// The primitives, element types and devices that the analyzer and the runtime both speak of.
//
// This is all that they share: each works out shapes and checks operands with code of its own, from the sentences
// below. A primitive takes tensors (`x`, `a`, `b`...), `axes` and `sizes`. An axis counts from 0, or from the end
// when negative, and one outside the rank is a fault. Layout is row-major.
#pragma once

#include <stdint.h>

typedef enum {
    // sizes: the shape, none negative.
    OP_SOURCE,
    // `function` of each element of x. Casts and moves between devices are maps of "copy".
    OP_MAP,
    // `function` of a and b, aligned from the last axis; sizes agree when they are equal or one is 1.
    OP_BINARY,
    // sizes: the shape, with at least x's rank. Only x's axes of size 1 may grow.
    OP_BROADCAST,
    // NumPy's matmul: neither has rank 0, a vector gains and loses an axis, and leading axes broadcast.
    OP_MATMUL,
    // x [..., C, *spatial], w [out, C / groups, *kernel]. sizes: groups, then for each spatial axis its stride,
    // padding before, padding after and dilation. Groups divide `out`; the dilated kernel fits the padded input.
    OP_CONV,
    // x [..., C, *spatial], w [C, out / groups, *kernel], sizes as for OP_CONV. Each spatial size becomes
    // (size - 1) * stride + dilation * (kernel - 1) + 1 - before - after, at least 1. `after` may be negative.
    OP_CONV_TRANSPOSE,
    // `function` of windows over x's last axes. sizes: 1 to round up or 0 to round down, then for each axis its
    // kernel, stride, padding before, padding after and dilation. At least one window must result. When rounding
    // up, a last window that would start at or beyond size + before is dropped.
    OP_POOL,
    // sizes: new sizes of x's last axes, sampled from the nearest element.
    OP_RESIZE,
    // sizes: the shape, with as many elements as x. One may be -1, and is worked out unless the others hold a 0.
    OP_RESHAPE,
    // axes: first and last of a run, in that order, that becomes one axis.
    OP_FLATTEN,
    // axes: each axis of x once, in the new order.
    OP_PERMUTE,
    // axes: two that change places.
    OP_SWAP,
    // axes: one, counted in the result, where an axis of size 1 is put.
    OP_UNSQUEEZE,
    // axes: one, of size 1, that is removed.
    OP_SQUEEZE,
    // One or more inputs of one rank. axes: one, along which they are joined; the other sizes are equal.
    OP_CONCAT,
    // axes: one. sizes: start, stop and a step that is not 0, counted from the end and clamped as in Python.
    OP_SLICE,
    // axes: one, that is removed. sizes: an index in [-size, size).
    OP_SELECT,
    // x and indices. axes: one, replaced by all the axes of the indices, whose values lie in [-size, size).
    OP_TAKE,
    // x and indices of x's rank, whose shape the result has. axes: one, along which the values lie in
    // [-size, size). On every other axis the indices are no larger than x.
    OP_GATHER,
    // `function` over axes, none twice. sizes: 1 to keep them with size 1, or 0.
    OP_REDUCE,
    // `function` along one axis, keeping the shape: softmax, cumsum, sort, flip.
    OP_ALONG,
    // axes: one. sizes: zeros to add before and after; negative numbers crop, to no less than nothing.
    OP_PAD,
    // axes: one. sizes: how many times it is repeated, not negative.
    OP_TILE,

    // Checks. The result is the first input.
    // sizes: the least and the greatest rank of x.
    OP_EXPECT_RANK,
    // axes: one. sizes: a number to which x's size there stands in `relation`.
    OP_EXPECT_AXIS,
    // axes: one of a, one of b. a's size stands in `relation` to b's.
    OP_MATCH_AXES,
    // a and b have the same rank and sizes.
    OP_SAME_SHAPE,
    // sizes: a mask with bit (1 << dtype) set for each dtype that x may have.
    OP_EXPECT_DTYPE,
    OP_SAME_DTYPE,
    OP_SAME_DEVICE,
    // sizes: low and high; every element of x lies in [low, high).
    OP_EXPECT_RANGE,
    // No input, and a scalar for a result. sizes: two numbers; the first stands in `relation` to the second.
    OP_REQUIRE,
    OP_COUNT
} Op;

typedef enum { RELATION_EQUAL, RELATION_UNEQUAL, RELATION_AT_LEAST, RELATION_AT_MOST, RELATION_MULTIPLE } Relation;

// Why a primitive refuses its operands.
typedef enum {
    FAULT_NONE,
    FAULT_SHAPE,  // sizes disagree, or a size or window is impossible
    FAULT_RANK,   // the wrong number of axes, or an axis that is missing or named twice
    FAULT_INDEX,  // an index or an element is out of range
    FAULT_DTYPE,  //
    FAULT_DEVICE, //
} FaultKind;

typedef enum {
    DTYPE_UNKNOWN,
    DTYPE_BOOL,
    DTYPE_UINT8,
    DTYPE_UINT16,
    DTYPE_UINT32,
    DTYPE_UINT64,
    DTYPE_INT8,
    DTYPE_INT16,
    DTYPE_INT32,
    DTYPE_INT64,
    DTYPE_FLOAT16,
    DTYPE_BFLOAT16,
    DTYPE_FLOAT32,
    DTYPE_FLOAT64,
    DTYPE_COMPLEX64,
    DTYPE_COMPLEX128,
    DTYPE_COUNT
} DType;

// Where the checked program keeps a tensor. It is a tag: it does not say where the runtime executes.
typedef enum { DEVICE_UNKNOWN, DEVICE_CPU, DEVICE_GPU } Device;

enum { MAX_RANK = 16 };

// The names are static: "matmul" for OP_MATMUL, NumPy's spelling for dtypes, "cpu" and "cuda". Unknown is NULL.
const char *op_name(Op op);
const char *dtype_name(DType dtype);
const char *device_name(Device device);
