#include "analyzer/checks/checks.h"

bool check_silent_faults(Solver *solver, const Node *node, Fault *fault) {
    static SilentCheck *const checks[OP_COUNT] = {
        [OP_REDUCE] = check_pairing, [OP_RESHAPE] = check_scrambling, [OP_ALONG] = check_softmax};
    return checks[node->op] && !node->inputs[0]->shape.run && !node->shape.run && checks[node->op](solver, node, fault);
}
