// A slice of the graph as a program for the runtime; private to this folder.
#pragma once

#include "analyzer/graph/graph.h"
#include "runtime/runtime.h"

typedef struct {
    Array(Instruction) program; // ends with the node that the slice was taken from
    Array(const Node *) nodes;  // that each instruction stands for
    bool is_cut;                // some source stands for a computation that was left out
} Witness;

// Slices back from `last` through at most `depth` operations. Each `attempt` gives the symbols other values.
Witness witness_of(Solver *solver, const Node *last, int depth, int attempt);
// Makes sizes smaller for as long as the plan has the same outcome at the last instruction. Gives that plan.
Outcome witness_shrink(Arena *arena, Witness *witness, Outcome wanted);
