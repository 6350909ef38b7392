// Confirms a conflict by execution.
//
// The graph is sliced back from the failing node, its symbols get small values, its known sizes shrink as far as the
// failure stays the same, and the runtime runs what is left. The runtime is given the shapes of the sources and the
// numbers that operations were passed, and works out every other size itself.
#pragma once

#include "analyzer/graph/graph.h"
#include "analyzer/report/finding.h"

// The solver must be as it was at the conflict, and is left so. The detail lives in `arena`.
Confirmation confirm_conflict(Solver *solver, const Conflict *conflict, Arena *arena);
// For a silent fault, whose conflict names a broadcast, a reshape or a softmax that runs through.
Confirmation confirm_by_numbers(Solver *solver, const Conflict *conflict, Arena *arena);
