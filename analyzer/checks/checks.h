// Silent faults: operations that run without an exception and give wrong numbers.
//
// Correct code does each of these things on purpose, so each check has a test of intent, and keeps quiet unless the
// graph rules the purpose out. They are warnings.
#pragma once

#include "analyzer/interp/interp.h"

// Looks at a node that has just been added. If it completes a silent fault, fills in `fault` and returns true; the
// conflict's node is then the broadcast, reshape or softmax to blame.
typedef bool SilentCheck(Solver *solver, const Node *node, Fault *fault);
SilentCheck check_silent_faults, check_pairing, check_scrambling, check_softmax;

static inline bool is_batch(Dim dim) { return dim.origin && dim.origin->role == NAME("batch"); }
