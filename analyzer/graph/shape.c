#include "analyzer/graph/shape.h"

Dim dim_unknown(Solver *solver) { return (Dim){size_symbol(solver, 1, UNBOUNDED), NULL}; }

Shape shape_unknown(Solver *solver, Size rank) {
    Run *run = ARENA_NEW(solver->arena, Run);
    run->length = rank ? rank : size_symbol(solver, 0, UNBOUNDED);
    return shape_resolve(solver, (Shape){.run = run});
}

Size shape_rank(Solver *solver, Shape shape) {
    return shape.run ? size_add(solver, shape.run->length, size_of(shape.count - shape.revealed))
                     : size_of(shape.count);
}

static Shape take_from_run(Solver *solver, Shape shape, int more) {
    Run *run = shape.run;
    while (run->axes.count < shape.revealed + more) ARRAY_PUSH(solver->arena, &run->axes, dim_unknown(solver));
    Dim *dims = ARENA_ARRAY(solver->arena, Dim, more + shape.count);
    for (int i = 0; i < more; i++) dims[i] = run->axes.items[shape.revealed + more - 1 - i];
    for (int i = 0; i < shape.count; i++) dims[more + i] = shape.dims[i];
    return (Shape){dims, shape.count + more, shape.revealed + more, run};
}

Shape shape_resolve(Solver *solver, Shape shape) {
    if (!shape.run) return shape;
    Size length = size_resolve(solver, shape.run->length);
    int64_t hidden = size_value(length) - shape.revealed;
    if (!size_is_constant(length) || hidden < 0 || hidden + shape.count > MAX_RANK) return shape;
    shape = take_from_run(solver, shape, (int)hidden);
    return (Shape){shape.dims, shape.count, 0, NULL};
}

bool shape_reveal(Solver *solver, Shape *shape, int count) {
    int more = count - shape->count;
    if (more <= 0) return true;
    if (!shape->run || !size_require_within(solver, shape->run->length, shape->revealed + more, UNBOUNDED))
        return false;
    *shape = shape_resolve(solver, take_from_run(solver, *shape, more));
    return true;
}

Shape shape_as_used(Solver *solver, Shape shape) {
    shape = shape_resolve(solver, shape);
    if (!shape.run) return shape;
    int64_t sure = size_bounds(solver, shape.run->length).low, used = shape.run->axes.count;
    shape_reveal(solver, &shape, shape.count + (int)(sure < used ? sure : used) - shape.revealed);
    return shape;
}

Shape shape_splice(Arena *arena, Shape shape, int at, int removed, const Dim *dims, int added) {
    Dim *spliced = ARENA_ARRAY(arena, Dim, shape.count - removed + added);
    int count = 0;
    for (int i = 0; i < at; i++) spliced[count++] = shape.dims[i];
    for (int i = 0; i < added; i++) spliced[count++] = dims[i];
    for (int i = at + removed; i < shape.count; i++) spliced[count++] = shape.dims[i];
    return (Shape){spliced, count, shape.revealed, shape.run};
}
