// Turns a fault into a finding: what was expected, what arrived, where each came from, and the fix.
#pragma once

#include "analyzer/interp/interp.h"
#include "analyzer/report/finding.h"

// The solver must be as it was at the fault. The finding lives in `arena`, and has no confirmation yet.
Finding diagnose(Solver *solver, const Fault *fault, Arena *arena);
