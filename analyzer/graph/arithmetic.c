// Sources, elementwise operations, products and reductions.
#include "analyzer/graph/propagation.h"

bool propagate_source(Step *step) {
    Node *node = step->node;
    Dim *dims = ARENA_ARRAY(step->solver->arena, Dim, node->size_count);
    for (int i = 0; i < node->size_count; i++)
        if (!admit_size(step, node->sizes[i], &dims[i])) return false;
    return give_shape(step, (Shape){dims, node->size_count, 0, NULL});
}

bool propagate_map(Step *step) { return give_shape(step, step->x); }

// Sizes broadcast when they are equal or one is 1. While either could be 1, they stay unrelated.
static bool broadcast_dims(Step *step, Dim left, Dim right, Dim *result) {
    Solver *solver = step->solver;
    *result = size_is(solver, left.size, 1) && !size_is(solver, right.size, 1) ? right : left;
    if (size_is(solver, left.size, 1) || size_is(solver, right.size, 1) ||
        size_equal(solver, left.size, right.size) == size_of(1))
        return true;
    bool left_may_stretch = size_may_be(solver, left.size, 1), right_may_stretch = size_may_be(solver, right.size, 1);
    if (left_may_stretch) *result = right_may_stretch ? dim_unknown(solver) : right;
    return left_may_stretch || right_may_stretch ||
           require_equal(step, "cannot broadcast {0} with {1}: {actual} meets {expected} on axis {axis}",
                         of_input(step, 1, right), of_input(step, 0, left));
}

bool broadcast_shapes(Step *step, Shape left, Shape right, int skipped, Shape *result) {
    Solver *solver = step->solver;
    Shape longer = left.count > right.count || (left.count == right.count && left.run) ? left : right;
    Shape shorter = longer.dims == left.dims && longer.run == left.run ? right : left;
    Dim *dims = ARENA_ARRAY(solver->arena, Dim, longer.count);
    for (int back = 1; back <= longer.count; back++) {
        Dim *dim = &dims[longer.count - back];
        *dim = longer.dims[longer.count - back];
        step->conflict->axis = -back - skipped;
        if (back <= shorter.count &&
            !broadcast_dims(step, left.dims[left.count - back], right.dims[right.count - back], dim))
            return false;
        if (back > shorter.count && shorter.run && size_may_be(solver, dim->size, 1)) *dim = dim_unknown(solver);
    }
    *result = (Shape){dims, longer.count, longer.revealed, longer.run};
    if (shorter.run && (left.run != right.run || left.revealed != right.revealed || left.count != right.count)) {
        result->run = shape_unknown(solver, 0).run;
        result->revealed = 0;
    }
    return true;
}

bool propagate_binary(Step *step) { return broadcast_shapes(step, step->x, step->y, 0, &step->node->shape); }

bool propagate_broadcast(Step *step) {
    Solver *solver = step->solver;
    int count = step->node->size_count;
    if (!size_require_within(solver, shape_rank(solver, step->x), 0, count))
        return refuse(step, FAULT_RANK, "cannot stretch rank {actual} to rank {expected}", of_number(count),
                      rank_of_input(step, 0));
    if (!propagate_source(step)) return false;
    for (int back = 1; back <= step->x.count && back <= count; back++) {
        Dim from = step->x.dims[step->x.count - back], to = step->node->shape.dims[count - back];
        step->conflict->axis = -back;
        if (!size_may_be(solver, from.size, 1) &&
            !require_equal(step, "cannot stretch {0} from {actual} to {expected} on axis {axis}", of_argument(to),
                           of_input(step, 0, from)))
            return false;
    }
    return true;
}

static bool is_vector(Shape shape) { return !shape.run && shape.count == 1; }

bool propagate_matmul(Step *step) {
    Solver *solver = step->solver;
    Shape left = step->x, right = step->y;
    if (!require_axes(step, 0, &left, 1) || !require_axes(step, 1, &right, 1)) return false;
    if (right.run && right.count == 1) return give_shape(step, shape_unknown(solver, 0));
    int right_axes = is_vector(right) ? 1 : 2;
    if (!require_equal(step, "cannot multiply {0} by {1}: {actual} columns meet {expected} rows",
                       of_input(step, 1, right.dims[right.count - right_axes]),
                       of_input(step, 0, left.dims[left.count - 1])))
        return false;
    // With no leading axes on the right, only the left's last axis changes, whatever its rank.
    if (!right.run && right.count <= 2)
        return give_shape(
            step, shape_splice(solver->arena, left, left.count - 1, 1, &right.dims[right.count - 1], right_axes - 1));
    if (left.run && left.count == 1) return give_shape(step, shape_unknown(solver, 0));
    int left_axes = is_vector(left) ? 1 : 2;
    Dim last[] = {left.dims[left.count - left_axes], right.dims[right.count - 1]};
    Shape batch;
    left.count -= left_axes;
    right.count -= 2;
    return broadcast_shapes(step, left, right, 2, &batch) &&
           give_shape(step, shape_splice(solver->arena, batch, batch.count, 0, last + 2 - left_axes, left_axes));
}

bool propagate_reduce(Step *step) {
    const Node *node = step->node;
    bool keeps = node->sizes[0].size == size_of(1);
    int index;
    for (int i = 0; i < node->axis_count; i++)
        if (!locate_axis(step, 0, &step->x, node->axes[i], &index)) return false;
    uint64_t reduced = 0;
    for (int i = 0; i < node->axis_count; i++) {
        locate_axis(step, 0, &step->x, node->axes[i], &index);
        if (index == AXIS_HIDDEN) return give_rank(step, keeps ? 0 : -node->axis_count);
        if (reduced >> index & 1)
            return refuse(step, FAULT_RANK, "names axis {axis} twice", of_number(index), of_number(index));
        reduced |= (uint64_t)1 << index;
    }
    Dim *dims = ARENA_ARRAY(step->solver->arena, Dim, step->x.count);
    int count = 0;
    for (int i = 0; i < step->x.count; i++) {
        if (!(reduced >> i & 1))
            dims[count++] = step->x.dims[i];
        else if (keeps)
            dims[count++] = derive(step, size_of(1), (Dim){0});
    }
    return give_spliced(step, 0, step->x.count, dims, count);
}

bool propagate_along(Step *step) {
    int index;
    return locate_axis(step, 0, &step->x, step->node->axes[0], &index) && give_shape(step, step->x);
}
