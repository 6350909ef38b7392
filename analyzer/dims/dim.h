// A size together with where it came from. The solver sees only the size; messages are made from the origin.
#pragma once

#include "analyzer/base/source.h"
#include "analyzer/dims/size.h"

typedef struct {
    Size size;
    const struct Origin *origin; // NULL for a number that a rule made up
} Dim;

typedef enum {
    ORIGIN_WRITTEN, // a literal or an arithmetic expression of the user's
    ORIGIN_GIVEN,   // the size of a tensor that a call made, such as a layer's weight
    ORIGIN_DERIVED, // what an operation worked out from other axes
} OriginKind;

typedef struct Origin {
    OriginKind kind;
    int factor_count;
    const Span *span;
    const struct Origin *from; // the number that the call was given
    const Dim *factors;        // the axes that a reshape merged, in order
    Name role;                 // "batch"
} Origin;

static inline Dim dim_of(int64_t value) { return (Dim){size_of(value), NULL}; }
