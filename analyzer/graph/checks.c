// Primitives that only state a framework's preconditions.
#include "analyzer/graph/propagation.h"

static bool require_relation(Step *step, const char *const says[], Party expected, Party actual) {
    Solver *solver = step->solver;
    Size left = actual.dim.size, right = expected.dim.size, truth;
    switch (step->node->relation) {
    case RELATION_EQUAL: truth = size_equal(solver, left, right); break;
    case RELATION_UNEQUAL: truth = size_not(solver, size_equal(solver, left, right)); break;
    case RELATION_AT_LEAST: truth = size_at_least(solver, left, right); break;
    case RELATION_AT_MOST: truth = size_at_least(solver, right, left); break;
    default: truth = size_equal(solver, size_modulo(solver, left, right), size_of(0));
    }
    return size_assume(solver, truth) || refuse(step, FAULT_SHAPE, says[step->node->relation], expected, actual);
}

static const char *const axis_phrases[] = {
    "needs {expected} on axis {axis}, but gets {actual}",
    "cannot take {actual} on axis {axis}",
    "needs at least {expected} on axis {axis}, but gets {actual}",
    "takes at most {expected} on axis {axis}, but gets {actual}",
    "needs a multiple of {expected} on axis {axis}, but gets {actual}",
};

bool check_relation(Step *step) {
    static const char *const phrases[] = {
        "needs {expected}, but gets {actual}", "cannot take {actual}", "needs at least {expected}, but gets {actual}",
        "takes at most {expected}, but gets {actual}", "needs a multiple of {expected}, but gets {actual}"};
    return require_relation(step, phrases, of_argument(step->node->sizes[1]), of_argument(step->node->sizes[0]));
}

bool check_axis(Step *step) {
    int index;
    if (!locate_axis(step, 0, &step->x, step->node->axes[0], &index)) return false;
    return index == AXIS_HIDDEN || require_relation(step, axis_phrases, of_argument(step->node->sizes[0]),
                                                    of_input(step, 0, step->x.dims[index]));
}

bool check_axes_match(Step *step) {
    int left, right;
    if (!locate_axis(step, 1, &step->y, step->node->axes[1], &right) ||
        !locate_axis(step, 0, &step->x, step->node->axes[0], &left))
        return false;
    return left == AXIS_HIDDEN || right == AXIS_HIDDEN ||
           require_relation(step, axis_phrases, of_input(step, 1, step->y.dims[right]),
                            of_input(step, 0, step->x.dims[left]));
}

bool check_rank(Step *step) {
    Solver *solver = step->solver;
    const Dim *ends = step->node->sizes;
    Size rank = shape_rank(solver, step->x);
    bool is_enough = size_assume(solver, size_at_least(solver, rank, ends[0].size));
    if (is_enough && size_assume(solver, size_at_least(solver, ends[1].size, rank))) return true;
    const char *says = ends[0].size == ends[1].size ? "needs rank {expected}, but gets {0}"
                       : is_enough                  ? "takes rank {expected} at most, but gets {0}"
                                                    : "needs rank {expected} or more, but gets {0}";
    return refuse(step, FAULT_RANK, says, of_argument(ends[is_enough]), rank_of_input(step, 0));
}

bool check_same_shape(Step *step) {
    Solver *solver = step->solver;
    const char *says = "needs equal shapes, but gets {0} and {1}";
    if (!size_require_equal(solver, shape_rank(solver, step->x), shape_rank(solver, step->y)))
        return refuse(step, FAULT_RANK, says, rank_of_input(step, 1), rank_of_input(step, 0));
    Shape left = shape_resolve(solver, step->x), right = shape_resolve(solver, step->y);
    for (int back = 1; back <= left.count && back <= right.count; back++)
        if (!require_equal(step, says, of_input(step, 1, right.dims[right.count - back]),
                           of_input(step, 0, left.dims[left.count - back])))
            return false;
    return true;
}

bool check_dtype(Step *step) {
    DType dtype = step->node->inputs[0]->dtype;
    Dim allowed = step->node->sizes[0];
    return dtype == DTYPE_UNKNOWN || size_value(allowed.size) >> dtype & 1 ||
           refuse(step, FAULT_DTYPE, "needs {expected}, but gets {actual}", of_argument(allowed),
                  of_input(step, 0, dim_of(1 << dtype)));
}

bool check_same_dtype(Step *step) {
    DType left = step->node->inputs[0]->dtype, right = step->node->inputs[1]->dtype;
    return left == DTYPE_UNKNOWN || right == DTYPE_UNKNOWN || left == right ||
           refuse(step, FAULT_DTYPE, "needs one dtype, but gets {actual} and {expected}",
                  of_input(step, 1, dim_of(1 << right)), of_input(step, 0, dim_of(1 << left)));
}

bool check_same_device(Step *step) {
    Device left = step->node->inputs[0]->device, right = step->node->inputs[1]->device;
    return left == DEVICE_UNKNOWN || right == DEVICE_UNKNOWN || left == right ||
           refuse(step, FAULT_DEVICE, "needs one device, but gets {actual} and {expected}",
                  of_input(step, 1, dim_of(right)), of_input(step, 0, dim_of(left)));
}

bool check_range(Step *step) {
    Solver *solver = step->solver;
    const Dim *ends = step->node->sizes;
    Range range = step->node->inputs[0]->range;
    if (range.kind == RANGE_NONE) return true;
    if (size_at_least(solver, size_of(range.high), ends[1].size) == size_of(1))
        return refuse(step, FAULT_INDEX, "takes values below {expected}, but they reach {actual}", of_argument(ends[1]),
                      of_input(step, 0, dim_of(range.high)));
    return size_at_least(solver, size_of(range.low), ends[0].size) != size_of(0) ||
           refuse(step, FAULT_INDEX, "takes values from {expected}, but they reach {actual}", of_argument(ends[0]),
                  of_input(step, 0, dim_of(range.low)));
}
