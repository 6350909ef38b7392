// A softmax over a layer's single output is always 1, and one over the batch makes samples compete in place of classes.
#include "analyzer/checks/checks.h"

// Whether the axis is the width of the layer that made the tensor, rather than a length that happens to be 1.
static bool is_layer_width(const Node *node, Dim axis) {
    while (node->op == OP_MAP || node->op == OP_BINARY || node->op == OP_RESHAPE ||
           (node->is_opaque && node->input_count))
        node = node->inputs[0];
    for (int side = 0; node->op == OP_MATMUL && side < 2; side++) {
        const Node *weight = node->inputs[side];
        while (weight->op == OP_SWAP || weight->op == OP_PERMUTE || weight->op == OP_MAP) weight = weight->inputs[0];
        if (weight->op != OP_SOURCE || weight->shape.count != 2) continue;
        for (int i = 0; i < 2; i++)
            if (axis.origin && weight->shape.dims[i].origin == axis.origin && !is_batch(axis))
                return side == (node->site.span->source->language != LANGUAGE_JULIA);
    }
    return false;
}

bool check_softmax(Solver *solver, const Node *node, Fault *fault) {
    if ((node->function != NAME("softmax") && node->function != NAME("log_softmax")) || !node->site.span) return false;
    const Node *input = node->inputs[0];
    Shape shape = node->shape;
    int64_t axis = node->axes[0] < 0 ? node->axes[0] + shape.count : node->axes[0];
    Dim over = shape.dims[axis];
    Conflict conflict = {FAULT_SHAPE, node, {over, input}, {over, input}, axis};
    if (size_is(solver, over.size, 1) && is_layer_width(input, over)) {
        conflict.says = "normalises axis {axis} of {0}, whose size is 1, so every result is the same";
        *fault = (Fault){conflict, "softmax-axis", "use another axis, or a sigmoid for a single output"};
        return true;
    }
    if (shape.count != 2 || !is_batch(over) || size_may_be(solver, over.size, 1)) return false;
    Dim classes = shape.dims[1 - axis];
    if (size_may_be(solver, classes.size, 1) || !is_layer_width(input, classes)) return false;
    conflict.says = "normalises {0} over the batch, axis {axis}, and not over the classes";
    *fault = (Fault){conflict, "softmax-axis", "use the other axis"};
    return true;
}
