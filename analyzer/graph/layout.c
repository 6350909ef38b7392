// Primitives that rearrange axes.
#include "analyzer/graph/propagation.h"

// The input's axes that the target does not repeat, and the product of the target's that the input does not.
static Dim unmatched_axes(Step *step, const Dim *target, int hole, Size *target_rest) {
    Solver *solver = step->solver;
    Dim *rest = arena_copy(solver->arena, step->x.dims, sizeof(Dim) * (size_t)step->x.count);
    int count = step->x.count;
    *target_rest = size_of(1);
    for (int i = 0; i < step->node->size_count; i++) {
        if (i == hole) continue;
        int at = size_is(solver, target[i].size, 0) ? count : 0;
        while (at < count && size_equal(solver, rest[at].size, target[i].size) != size_of(1)) at++;
        if (at == count)
            *target_rest = size_multiply(solver, *target_rest, target[i].size);
        else
            memmove(&rest[at], &rest[at + 1], sizeof(Dim) * (size_t)(--count - at));
    }
    return merge_axes(step, rest, count);
}

static bool refuse_reshape(Step *step, const Dim *target, int hole) {
    Dim *known = ARENA_ARRAY(step->solver->arena, Dim, step->node->size_count);
    int count = 0;
    for (int i = 0; i < step->node->size_count; i++)
        if (i != hole) known[count++] = target[i];
    const char *says = hole < 0 ? "cannot turn {0} into {sizes}: {actual} elements are not {expected}"
                                : "cannot turn {0} into {sizes}: {actual} elements do not divide by {expected}";
    return refuse(step, FAULT_SHAPE, says, of_argument(merge_axes(step, known, count)),
                  of_input(step, 0, merge_axes(step, step->x.dims, step->x.count)));
}

static bool may_be_empty(Solver *solver, Shape shape) {
    for (int i = 0; i < shape.count; i++)
        if (size_may_be(solver, shape.dims[i].size, 0)) return true;
    return false;
}

bool propagate_reshape(Step *step) {
    Solver *solver = step->solver;
    int count = step->node->size_count, hole = -1;
    Dim *dims = ARENA_ARRAY(solver->arena, Dim, count);
    for (int i = 0; i < count; i++) {
        Dim given = step->node->sizes[i];
        Bounds bounds = size_bounds(solver, given.size);
        if (hole < 0 && bounds.low == -1 && bounds.high == -1)
            dims[hole = i] = dim_unknown(solver);
        else if (bounds.low == -1 && bounds.high > -1)
            dims[i] = dim_unknown(solver);
        else if (!admit_size(step, given, &dims[i]))
            return false;
    }
    Shape shape = {dims, count, 0, NULL};
    if (step->x.run) return give_shape(step, shape);
    Size wanted;
    Dim present = unmatched_axes(step, dims, hole, &wanted);
    bool fits = size_require_equal(solver, hole < 0 ? present.size : size_modulo(solver, present.size, wanted),
                                   hole < 0 ? wanted : size_of(0));
    if (!fits && !(may_be_empty(solver, shape) && may_be_empty(solver, step->x)))
        return refuse_reshape(step, dims, hole);
    if (hole >= 0) dims[hole] = derive(step, size_divide(solver, present.size, wanted), present);
    return give_shape(step, shape);
}

// Locating an axis may reveal others before it, which moves those already found.
static bool locate_two_axes(Step *step, int *first, int *second) {
    const int64_t *axes = step->node->axes;
    return locate_axis(step, 0, &step->x, axes[0], first) && locate_axis(step, 0, &step->x, axes[1], second) &&
           locate_axis(step, 0, &step->x, axes[0], first);
}

bool propagate_flatten(Step *step) {
    Solver *solver = step->solver;
    int first, last;
    if (!locate_two_axes(step, &first, &last)) return false;
    if (first == AXIS_HIDDEN || last == AXIS_HIDDEN) {
        const int64_t *axes = step->node->axes;
        if ((axes[0] < 0) == (axes[1] < 0)) return give_rank(step, axes[0] < axes[1] ? (int)(axes[0] - axes[1]) : 0);
        return give_shape(step, shape_unknown(solver, axes[0] < 0 ? 0 : size_of(axes[0] - axes[1])));
    }
    if (first > last)
        return refuse(step, FAULT_RANK, "is to merge axes {actual} to {expected}, which are out of order",
                      of_number(last), of_number(first));
    Dim merged = merge_axes(step, step->x.dims + first, last - first + 1);
    return give_spliced(step, first, last - first + 1, &merged, 1);
}

bool propagate_permute(Step *step) {
    Solver *solver = step->solver;
    int count = step->node->axis_count;
    if (!size_require_equal(solver, shape_rank(solver, step->x), size_of(count)))
        return refuse(step, FAULT_RANK, "orders {expected} axes, but its input has {actual}", of_number(count),
                      rank_of_input(step, 0));
    Dim *dims = ARENA_ARRAY(solver->arena, Dim, count);
    uint64_t used = 0;
    for (int i = 0, index; i < count; i++) {
        if (!locate_axis(step, 0, &step->x, step->node->axes[i], &index)) return false;
        if (index == AXIS_HIDDEN) return give_rank(step, 0);
        if (used >> index & 1)
            return refuse(step, FAULT_RANK, "names axis {axis} twice", of_number(index), of_number(index));
        used |= (uint64_t)1 << index;
        dims[i] = step->x.dims[index];
    }
    return give_shape(step, (Shape){dims, count, 0, NULL});
}

bool propagate_swap(Step *step) {
    int first, second;
    if (!locate_two_axes(step, &first, &second)) return false;
    if (first == AXIS_HIDDEN || second == AXIS_HIDDEN) return give_rank(step, 0);
    Dim *dims = arena_copy(step->solver->arena, step->x.dims, sizeof(Dim) * (size_t)step->x.count);
    dims[first] = step->x.dims[second];
    dims[second] = step->x.dims[first];
    return give_shape(step, (Shape){dims, step->x.count, step->x.revealed, step->x.run});
}

bool propagate_unsqueeze(Step *step) {
    int64_t axis = step->node->axes[0];
    Dim one = derive(step, size_of(1), (Dim){0});
    if (axis == -1) return give_spliced(step, step->x.count, 0, &one, 1);
    // The new axis goes before the one that a negative number now names, and after the one before a positive number.
    int index = AXIS_HIDDEN;
    if (axis != 0 && !locate_axis(step, 0, &step->x, axis < 0 ? axis + 1 : axis - 1, &index)) {
        step->conflict->axis = axis;
        return false;
    }
    if (index == AXIS_HIDDEN && step->x.run) return give_rank(step, 1);
    return give_spliced(step, axis < 0 ? index : (int)axis, 0, &one, 1);
}

bool propagate_squeeze(Step *step) {
    int index;
    if (!locate_axis(step, 0, &step->x, step->node->axes[0], &index)) return false;
    if (index == AXIS_HIDDEN) return give_rank(step, -1);
    return require_equal(step, "cannot remove axis {axis} of {0}, whose size is {actual}", of_number(1),
                         of_input(step, 0, step->x.dims[index])) &&
           give_spliced(step, index, 1, NULL, 0);
}

static bool join_input(Step *step, int input, int index, Size *total) {
    Solver *solver = step->solver;
    Shape other = step->node->inputs[input]->shape;
    if (!require_axes(step, input, &other, step->x.count)) return false;
    for (int i = 0; i < step->x.count; i++) {
        Dim dim = other.dims[other.count - step->x.count + i];
        step->conflict->axis = step->x.run ? i - step->x.count : i;
        if (i == index)
            *total = size_add(solver, *total, dim.size);
        else if (!require_equal(step, "joins tensors that differ on axis {axis}: {expected} and {actual}",
                                of_input(step, 0, step->x.dims[i]), of_input(step, input, dim)))
            return false;
    }
    return true;
}

bool propagate_concat(Step *step) {
    Solver *solver = step->solver;
    const Node *node = step->node;
    for (int i = 1; i < node->input_count; i++)
        if (!size_require_equal(solver, shape_rank(solver, step->x), shape_rank(solver, node->inputs[i]->shape)))
            return refuse(step, FAULT_RANK, "joins tensors of ranks {expected} and {actual}", rank_of_input(step, 0),
                          rank_of_input(step, i));
    int index;
    if (!locate_axis(step, 0, &step->x, node->axes[0], &index)) return false;
    if (index == AXIS_HIDDEN) return give_rank(step, 0);
    Size total = step->x.dims[index].size;
    for (int i = 1; i < node->input_count; i++)
        if (!join_input(step, i, index, &total)) return false;
    Dim joined = derive(step, total, step->x.dims[index]);
    return give_spliced(step, index, 1, &joined, 1);
}
