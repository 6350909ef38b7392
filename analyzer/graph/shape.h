// Shapes whose rank may be unknown.
//
// A shape is its last `count` axes, after at most one run of leading axes whose number is not known. A run's length
// is a size like any other, so a test or a use that settles the rank settles it for every tensor that shares the run.
#pragma once

#include "analyzer/dims/dim.h"
#include "runtime/vocabulary.h"

typedef struct {
    Size length;
    Array(Dim) axes; // from its end backwards, made as they are asked for
} Run;

typedef struct {
    const Dim *dims;
    int count;
    int revealed; // how many of the run's axes have been taken off its end
    Run *run;     // NULL when the rank is known
} Shape;

// A size of at least 1 that nothing is known of.
Dim dim_unknown(Solver *solver);
// A shape of which only the rank is known; pass 0 if not even that is.
Shape shape_unknown(Solver *solver, Size rank);
Size shape_rank(Solver *solver, Shape shape);
// Spells out the run if its length has become known.
Shape shape_resolve(Solver *solver, Shape shape);
// Makes the last `count` axes explicit. False if the shape cannot have that many.
bool shape_reveal(Solver *solver, Shape *shape, int count);
// The shape with the axes that its uses have asked for, and that it must have, made explicit.
Shape shape_as_used(Solver *solver, Shape shape);
// A copy with `removed` axes at `at` replaced by `added` ones.
Shape shape_splice(Arena *arena, Shape shape, int at, int removed, const Dim *dims, int added);
