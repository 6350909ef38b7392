// Convolution, pooling and resampling.
#include "analyzer/graph/propagation.h"

typedef struct {
    Dim kernel;
    Size stride, before, after, dilation;
} Window;

static Window window_of(Step *step, Dim kernel, const Dim *sizes) {
    // A stride or dilation that nothing is known of still has to be a valid one.
    size_require_within(step->solver, sizes[0].size, 1, UNBOUNDED);
    size_require_within(step->solver, sizes[3].size, 1, UNBOUNDED);
    return (Window){kernel, sizes[0].size, sizes[1].size, sizes[2].size, sizes[3].size};
}

static Size extent_of(Solver *solver, Window window) {
    Size gaps = size_subtract(solver, window.kernel.size, size_of(1));
    return size_add(solver, size_multiply(solver, window.dilation, gaps), size_of(1));
}

static bool slide(Step *step, Window window, bool rounds_up, Dim *dim) {
    Solver *solver = step->solver;
    Size padded = size_add(solver, dim->size, size_add(solver, window.before, window.after));
    Size extent = extent_of(solver, window), room = size_subtract(solver, padded, extent);
    Size steps = (rounds_up ? size_divide_up : size_divide)(solver, room, window.stride);
    if (rounds_up) {
        Size last_start = size_multiply(solver, steps, window.stride);
        steps =
            size_subtract(solver, steps, size_at_least(solver, last_start, size_add(solver, dim->size, window.before)));
    }
    if (!size_require_within(solver, steps, 0, UNBOUNDED))
        return refuse(step, FAULT_SHAPE,
                      "has a window of {expected}, which does not fit the {actual} of axis {axis} of {0}",
                      of_argument((Dim){extent, window.kernel.origin}), of_input(step, 0, *dim));
    *dim = derive(step, size_add(solver, steps, size_of(1)), *dim);
    return true;
}

static bool spread(Step *step, Window window, Dim *dim) {
    Solver *solver = step->solver;
    Size reach = size_multiply(solver, size_subtract(solver, dim->size, size_of(1)), window.stride);
    Size size = size_subtract(solver, size_add(solver, reach, extent_of(solver, window)),
                              size_add(solver, window.before, window.after));
    *dim = derive(step, size, *dim);
    return size_require_within(solver, size, 1, UNBOUNDED) ||
           refuse(step, FAULT_SHAPE, "would give axis {axis} the size {actual}", of_number(1), of_argument(*dim));
}

static Dim times_groups(Step *step, Dim dim) {
    return (Dim){size_multiply(step->solver, dim.size, step->node->sizes[0].size), dim.origin};
}

bool propagate_conv(Step *step) {
    Solver *solver = step->solver;
    const Node *node = step->node;
    int spatial = (node->size_count - 1) / 4;
    if (!size_require_equal(solver, shape_rank(solver, step->y), size_of(spatial + 2)))
        return refuse(step, FAULT_RANK, "needs a kernel of rank {expected}, but gets rank {actual}",
                      of_number(spatial + 2), rank_of_input(step, 1));
    if (!require_axes(step, 1, &step->y, spatial + 2) || !require_axes(step, 0, &step->x, spatial + 1)) return false;
    const Dim *weight = step->y.dims;
    int first = step->x.count - spatial - 1;
    Dim *dims = arena_copy(solver->arena, step->x.dims + first, sizeof(Dim) * (size_t)(spatial + 1));
    bool is_transposed = node->op == OP_CONV_TRANSPOSE;
    if (!require_equal(step, "takes {expected} channels, but its input has {actual}",
                       of_input(step, 1, is_transposed ? weight[0] : times_groups(step, weight[1])),
                       of_input(step, 0, dims[0])))
        return false;
    dims[0] = is_transposed ? times_groups(step, weight[1]) : weight[0];
    for (int i = 0; i < spatial; i++) {
        Window window = window_of(step, weight[2 + i], &node->sizes[1 + 4 * i]);
        step->conflict->axis = i - spatial;
        if (!(is_transposed ? spread(step, window, &dims[1 + i]) : slide(step, window, false, &dims[1 + i])))
            return false;
    }
    return give_spliced(step, first, spatial + 1, dims, spatial + 1);
}

bool propagate_pool(Step *step) {
    const Node *node = step->node;
    int spatial = (node->size_count - 1) / 5;
    if (!require_axes(step, 0, &step->x, spatial)) return false;
    Size rounds_up = size_resolve(step->solver, node->sizes[0].size);
    int first = step->x.count - spatial;
    Dim *dims = ARENA_ARRAY(step->solver->arena, Dim, spatial);
    for (int i = 0; i < spatial; i++) {
        const Dim *sizes = &node->sizes[1 + 5 * i];
        dims[i] = size_is_constant(rounds_up) ? step->x.dims[first + i] : dim_unknown(step->solver);
        step->conflict->axis = i - spatial;
        if (!slide(step, window_of(step, sizes[0], sizes + 1), rounds_up == size_of(1), &dims[i])) return false;
    }
    return give_spliced(step, first, spatial, dims, spatial);
}

bool propagate_resize(Step *step) {
    int count = step->node->size_count;
    return require_axes(step, 0, &step->x, count) && propagate_source(step) &&
           give_spliced(step, step->x.count - count, count, step->node->shape.dims, count);
}
