// The shape graph: immutable nodes, each one primitive of runtime/vocabulary.h applied to earlier nodes.
//
// Adding a node propagates at once: its constraints go to the solver, and it gets a shape or a conflict. A conflict
// means that the primitive fails for every value of every symbol. Whatever is not known is let through.
#pragma once

#include "analyzer/graph/shape.h"

// The place in the user's code that an operation is charged to.
typedef struct {
    const Span *span;
    Name subject; // what is called there: "fc1", "cat", "+"
} Site;

// Whole numbers that a tensor's elements do reach, not merely stay within.
typedef struct {
    enum {
        RANGE_NONE,
        RANGE_SCATTERED, // like labels: any part of the tensor may hold them
        RANGE_ORDERED,   // like arange: a part holds only some
    } kind;
    int64_t low, high;
} Range;

typedef struct Node {
    Op op;
    const struct Node **inputs;
    const int64_t *axes;
    const Dim *sizes;
    int input_count, axis_count, size_count;
    Relation relation;
    Name function;
    Site site;
    bool is_opaque; // a source that stands for a computation on its inputs, which no primitive describes
    // Propagation fills these in, except a dtype or device that was given.
    Shape shape;
    DType dtype;
    Device device;
    Range range;
} Node;

// One of the two things that disagree. In a dtype conflict its size is a mask of dtypes.
typedef struct {
    Dim dim;
    const Node *operand; // that it was read from, or NULL
} Party;

typedef struct {
    FaultKind kind;
    const Node *node; // has no shape
    Party expected, actual;
    int64_t axis;
    // A phrase that follows the name of the operation. It may hold {expected}, {actual}, {axis}, {sizes}, and {0} and
    // {1} for the shapes of the inputs.
    const char *says;
} Conflict;

// Propagates through a node whose primitive, operands and site are set. Returns the result, which for a check is
// its first input, or NULL with `*conflict` filled in and the solver as it was.
const Node *graph_add(Solver *solver, Node *node, Conflict *conflict);

// A source with this shape and nothing else known.
Node *graph_source(Solver *solver, Shape shape, Site site);
