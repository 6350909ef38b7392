#include "runtime/vocabulary.h"

#include <stddef.h>

const char *op_name(Op op) {
    static const char *const names[OP_COUNT] = {
        "source",       "map",        "binary",      "broadcast",    "matmul",      "conv",       "conv_transpose",
        "pool",         "resize",     "reshape",     "flatten",      "permute",     "swap",       "unsqueeze",
        "squeeze",      "concat",     "slice",       "select",       "take",        "gather",     "reduce",
        "along",        "pad",        "tile",        "expect_rank",  "expect_axis", "match_axes", "same_shape",
        "expect_dtype", "same_dtype", "same_device", "expect_range", "require"};
    return names[op];
}

const char *dtype_name(DType dtype) {
    static const char *const names[DTYPE_COUNT] = {
        NULL,    "bool",  "uint8",   "uint16",   "uint32",  "uint64",  "int8",      "int16",
        "int32", "int64", "float16", "bfloat16", "float32", "float64", "complex64", "complex128"};
    return names[dtype];
}

const char *device_name(Device device) {
    static const char *const names[] = {NULL, "cpu", "cuda"};
    return names[device];
}
