// What the runtime says of a program: the kind of fault, its numbers and wording, and the cost.
#include "runtime/runtime.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

#define LENGTH(type, ...) (int)(sizeof((type[]){__VA_ARGS__}) / sizeof(type))
#define INPUTS(...) .inputs = (int[]){__VA_ARGS__}, .input_count = LENGTH(int, __VA_ARGS__)
#define AXES(...) .axes = (int64_t[]){__VA_ARGS__}, .axis_count = LENGTH(int64_t, __VA_ARGS__)
#define SIZES(...) .sizes = (int64_t[]){__VA_ARGS__}, .size_count = LENGTH(int64_t, __VA_ARGS__)
#define RANGE(least, greatest) .has_range = true, .low = (least), .high = (greatest)
#define SOURCE(...)                                                                                                    \
    { OP_SOURCE, SIZES(__VA_ARGS__) }
#define PROGRAM(...) (Instruction[]){__VA_ARGS__}, LENGTH(Instruction, __VA_ARGS__)
#define HUGE_SIZE ((int64_t)1 << 40)

// The plan and the run must both stop at the last instruction, in these words.
static Outcome stops(FaultKind fault, const char *detail, const Instruction *program, int count) {
    const Outcome outcomes[] = {runtime_plan(program, count, NULL), runtime_run(program, count, NULL, NULL)};
    for (int i = 0; i < 2; i++) {
        assert_string_equal(outcomes[i].detail, detail);
        assert_int_equal(outcomes[i].fault, fault);
        assert_int_equal(outcomes[i].failed_at, count - 1);
        assert_int_equal(outcomes[i].too_large, fault == FAULT_NONE);
    }
    return outcomes[1];
}

static Outcome passes(const Instruction *program, int count) {
    assert_string_equal(runtime_plan(program, count, NULL).detail, "");
    Outcome outcome = runtime_run(program, count, NULL, NULL);
    assert_int_equal(outcome.failed_at, -1);
    return outcome;
}

static void sizes_that_disagree_are_shape_faults(void **state) {
    (void)state;
    Outcome outcome = stops(FAULT_SHAPE, "matmul of [2, 256] by [400, 3] fails",
                            PROGRAM(SOURCE(2, 256), SOURCE(400, 3), {OP_MATMUL, INPUTS(0, 1)}));
    assert_int_equal(outcome.numbers[0], 256);
    assert_int_equal(outcome.numbers[1], 400);
    stops(FAULT_SHAPE, "mul of [2, 3] and [2] fails",
          PROGRAM(SOURCE(2, 3), SOURCE(2), {OP_BINARY, INPUTS(0, 1), .function = "mul"}));
    stops(FAULT_SHAPE, "conv of [1, 8] by [4, 3, 2] fails",
          PROGRAM(SOURCE(1, 8), SOURCE(4, 3, 2), {OP_CONV, INPUTS(0, 1), SIZES(1, 1, 0, 0, 1)}));
    stops(FAULT_SHAPE, "a window of 5 does not fit axis 1 of [3, 4]",
          PROGRAM(SOURCE(3, 4), SOURCE(4, 3, 3), {OP_CONV, INPUTS(0, 1), SIZES(1, 1, 0, 0, 2)}));
    stops(FAULT_SHAPE, "a stride of 0 over [4] is impossible",
          PROGRAM(SOURCE(4), {OP_POOL, INPUTS(0), SIZES(0, 2, 0, 0, 0, 1)}));
    stops(FAULT_SHAPE, "reshape of [2, 3] to [-1, 4] fails",
          PROGRAM(SOURCE(2, 3), {OP_RESHAPE, INPUTS(0), SIZES(-1, 4)}));
    stops(FAULT_SHAPE, "reshape of [0, 3] to [0, -1] fails",
          PROGRAM(SOURCE(0, 3), {OP_RESHAPE, INPUTS(0), SIZES(0, -1)}));
    stops(FAULT_SHAPE, "[2, -1] has a negative size", PROGRAM(SOURCE(2, -1)));
}

static void ranks_are_checked_before_sizes(void **state) {
    (void)state;
    stops(FAULT_RANK, "concat of [2, 3] and [2] along axis 0 fails",
          PROGRAM(SOURCE(2, 3), SOURCE(2, 4), SOURCE(2), {OP_CONCAT, INPUTS(0, 1, 2), AXES(0)}));
    stops(FAULT_RANK, "conv needs at least 2 axes, but is given [8]",
          PROGRAM(SOURCE(8), SOURCE(4, 3, 2), {OP_CONV, INPUTS(0, 1), SIZES(1, 1, 0, 0, 1)}));
    stops(FAULT_RANK, "pool needs at least 1 axis, but is given []",
          PROGRAM({OP_SOURCE}, {OP_POOL, INPUTS(0), SIZES(0, 2, 0, 0, 0, 1)}));
    stops(FAULT_RANK, "matmul of [] by [3] fails", PROGRAM({OP_SOURCE}, SOURCE(3), {OP_MATMUL, INPUTS(0, 1)}));
    stops(FAULT_RANK, "[4, 1] and [3] are not the same shape",
          PROGRAM(SOURCE(4, 1), SOURCE(3), {OP_SAME_SHAPE, INPUTS(0, 1)}));
    stops(FAULT_RANK, "axis 1 of [2, 3] is named twice",
          PROGRAM(SOURCE(2, 3), {OP_REDUCE, INPUTS(0), AXES(1, -1), SIZES(0)}));
    stops(FAULT_RANK, "[2, 3] has no axis -3", PROGRAM(SOURCE(2, 3), {OP_EXPECT_AXIS, INPUTS(0), AXES(-3), SIZES(9)}));
    stops(FAULT_RANK, "[2, 3] has rank 2, but needs at least 3",
          PROGRAM(SOURCE(2, 3), {OP_EXPECT_RANK, INPUTS(0), SIZES(3, 4)}));
    stops(FAULT_RANK, "[2, 3] has rank 2, but needs 1",
          PROGRAM(SOURCE(2, 3), {OP_EXPECT_RANK, INPUTS(0), SIZES(1, 1)}));
    passes(PROGRAM(SOURCE(2, 3), {OP_EXPECT_RANK, INPUTS(0), SIZES(2, 2)}));
}

static void relations_hold_or_fail(void **state) {
    (void)state;
    static const struct {
        Relation relation;
        int64_t holds, fails;
        const char *detail;
    } rows[] = {
        {RELATION_EQUAL, 6, 5, "6 is not 5"},
        {RELATION_UNEQUAL, 5, 6, "6 must not be 6"},
        {RELATION_AT_LEAST, 6, 7, "6 is less than 7"},
        {RELATION_AT_MOST, 6, 5, "6 is more than 5"},
        {RELATION_MULTIPLE, 3, 12, "6 is not a multiple of 12"},
        {RELATION_MULTIPLE, -1, 0, "6 is not a multiple of 0"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        passes(PROGRAM({OP_REQUIRE, SIZES(6, rows[i].holds), .relation = rows[i].relation}));
        stops(FAULT_SHAPE, rows[i].detail,
              PROGRAM({OP_REQUIRE, SIZES(6, rows[i].fails), .relation = rows[i].relation}));
    }
    stops(FAULT_SHAPE, "axis 1 of [2, 3] is not 2",
          PROGRAM(SOURCE(2, 3), {OP_EXPECT_AXIS, INPUTS(0), AXES(-1), SIZES(2)}));
    stops(FAULT_SHAPE, "axis 0 of [2, 3] is not the 5 on axis 1 of [2, 5]",
          PROGRAM(SOURCE(2, 3), SOURCE(2, 5), {OP_MATCH_AXES, INPUTS(0, 1), AXES(0, -1)}));
    passes(PROGRAM(SOURCE(2, 3), SOURCE(3), {OP_MATCH_AXES, INPUTS(0, 1), AXES(1, 0)}));
}

static void tags_are_inherited_and_unknown_agrees(void **state) {
    (void)state;
    Instruction on_gpu = {OP_SOURCE, SIZES(2), .dtype = DTYPE_FLOAT32, .device = DEVICE_GPU};
    Instruction on_cpu = {OP_SOURCE, SIZES(3), .dtype = DTYPE_INT64, .device = DEVICE_CPU};
    stops(FAULT_DEVICE, "[2] is on cuda, but [3] is on cpu",
          PROGRAM(on_gpu, on_cpu, {OP_MAP, INPUTS(0)}, {OP_SAME_DEVICE, INPUTS(2, 1)}));
    stops(FAULT_DTYPE, "float32[2] and int64[3] differ in dtype",
          PROGRAM(on_gpu, on_cpu, {OP_MAP, INPUTS(0)}, {OP_SAME_DTYPE, INPUTS(2, 1)}));
    stops(FAULT_DTYPE, "float32[2] is not of an accepted dtype",
          PROGRAM(on_gpu, {OP_EXPECT_DTYPE, INPUTS(0), SIZES(1 << DTYPE_INT64)}));
    passes(PROGRAM(on_gpu, on_cpu, {OP_MAP, INPUTS(0), .dtype = DTYPE_INT64, .device = DEVICE_CPU},
                   {OP_SAME_DTYPE, INPUTS(2, 1)}, {OP_SAME_DEVICE, INPUTS(2, 1)},
                   {OP_EXPECT_DTYPE, INPUTS(2), SIZES(1 << DTYPE_INT64)}));
    passes(PROGRAM(on_gpu, SOURCE(2), {OP_SAME_DTYPE, INPUTS(0, 1)}, {OP_SAME_DEVICE, INPUTS(1, 0)},
                   {OP_EXPECT_DTYPE, INPUTS(1), SIZES(1 << DTYPE_BOOL)}));
}

static void a_range_reaches_an_index_through_moves(void **state) {
    (void)state;
    Instruction labels = {OP_SOURCE, SIZES(3, 2), .dtype = DTYPE_INT64, RANGE(1, 10)};
    stops(FAULT_INDEX, "index 10 is out of range on axis 0 of [10, 4]",
          PROGRAM(SOURCE(10, 4), labels, {OP_SELECT, INPUTS(1), AXES(1), SIZES(1)},
                  {OP_MAP, INPUTS(2), .function = "copy", .dtype = DTYPE_INT32}, {OP_TAKE, INPUTS(0, 3), AXES(0)}));
    stops(
        FAULT_INDEX, "[4, 2] holds 10, which is outside [0, 10)",
        PROGRAM(SOURCE(1, 2), labels, {OP_CONCAT, INPUTS(0, 1), AXES(0)}, {OP_EXPECT_RANGE, INPUTS(2), SIZES(0, 10)}));
    stops(FAULT_INDEX, "[3, 2] holds 1, which is outside [2, 11)",
          PROGRAM(labels, {OP_EXPECT_RANGE, INPUTS(0), SIZES(2, 11)}));
    stops(FAULT_INDEX, "index 0 is out of range on axis 0 of [0, 2, 3]",
          PROGRAM(SOURCE(0, 2, 3), {OP_SELECT, INPUTS(0), AXES(0), SIZES(0)}));
    passes(PROGRAM(labels, {OP_EXPECT_RANGE, INPUTS(0), SIZES(1, 11)}));
    passes(PROGRAM(labels, {OP_MAP, INPUTS(0), .dtype = DTYPE_BOOL}, {OP_EXPECT_RANGE, INPUTS(1), SIZES(0, 2)}));
    passes(PROGRAM(labels, {OP_MAP, INPUTS(0), .function = "tanh"}, {OP_EXPECT_RANGE, INPUTS(1), SIZES(0, 2)}));
    passes(PROGRAM(labels, {OP_SLICE, INPUTS(0), AXES(0), SIZES(0, 0, 1)}, {OP_EXPECT_RANGE, INPUTS(1), SIZES(0, 2)}));
}

static void a_source_without_a_range_is_a_valid_index(void **state) {
    (void)state;
    for (DType dtype = DTYPE_UNKNOWN; dtype < DTYPE_COUNT; dtype++)
        passes(PROGRAM(SOURCE(1), {OP_SOURCE, SIZES(2000), .dtype = dtype}, {OP_TAKE, INPUTS(0, 1), AXES(0)}));
}

static void only_a_run_sees_computed_indices(void **state) {
    (void)state;
    Instruction program[] = {SOURCE(4),
                             {OP_SOURCE, SIZES(2), RANGE(0, 3)},
                             {OP_MAP, INPUTS(1), .function = "square"},
                             {OP_GATHER, INPUTS(0, 2), AXES(0)}};
    assert_int_equal(runtime_plan(program, 4, NULL).failed_at, -1);
    assert_string_equal(runtime_run(program, 4, NULL, NULL).detail, "index 9 is out of range on axis 0 of [4]");
}

static void overflow_and_malformed_programs_get_no_verdict(void **state) {
    (void)state;
    const char *too_large = "the tensors are too large to run", *malformed = "instruction 1 is malformed";
    stops(FAULT_NONE, too_large, PROGRAM(SOURCE(HUGE_SIZE, 0, HUGE_SIZE)));
    stops(FAULT_NONE, too_large, PROGRAM(SOURCE(2), {OP_TILE, INPUTS(0), AXES(0), SIZES(INT64_MAX)}));
    stops(FAULT_NONE, too_large,
          PROGRAM(SOURCE(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1), {OP_UNSQUEEZE, INPUTS(0), AXES(0)}));
    stops(FAULT_NONE, malformed, PROGRAM(SOURCE(2), {OP_MATMUL, INPUTS(0)}));
    stops(FAULT_NONE, malformed, PROGRAM(SOURCE(2), {OP_MAP, INPUTS(1)}));
    stops(FAULT_NONE, malformed, PROGRAM(SOURCE(2), {OP_POOL, INPUTS(0), SIZES(0, 2)}));
    stops(FAULT_NONE, malformed, PROGRAM(SOURCE(2), {OP_COUNT}));
}

static void a_plan_judges_what_is_too_large_to_run(void **state) {
    (void)state;
    Instruction program[] = {SOURCE(HUGE_SIZE, 3), SOURCE(4), {OP_MATMUL, INPUTS(0, 1)}};
    assert_int_equal(runtime_plan(program, 3, NULL).fault, FAULT_SHAPE);
    assert_true(runtime_run(program, 3, NULL, NULL).too_large);
    Instruction square[] = {SOURCE(1 << 28, 1 << 28), {OP_MATMUL, INPUTS(0, 0)}};
    assert_true(runtime_plan(square, 2, NULL).work == UINT64_MAX);
}

static void checks_and_views_cost_nothing(void **state) {
    (void)state;
    Outcome outcome = passes(PROGRAM(SOURCE(2, 3), {OP_EXPECT_RANK, INPUTS(0), SIZES(2, 2)},
                                     {OP_RESHAPE, INPUTS(1), SIZES(3, 2)}, {OP_MATMUL, INPUTS(0, 2)}));
    assert_int_equal(outcome.work, 6 + 2 * 3 * 2);
    assert_int_equal(outcome.bytes, (6 + 4) * sizeof(double));
}

static void rounding_a_view_leaves_its_input_alone(void **state) {
    (void)state;
    double *result;
    runtime_run(PROGRAM({OP_SOURCE, SIZES(2), .values = (double[]){1.5, -2.25}},
                        {OP_RESHAPE, INPUTS(0), SIZES(2), .dtype = DTYPE_INT8},
                        {OP_BINARY, INPUTS(0, 1), .function = "has no kernel"}),
                NULL, &result);
    assert_memory_equal(result, ((double[]){2.5, -4.25}), 2 * sizeof(double));
    free(result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_that_disagree_are_shape_faults),
        cmocka_unit_test(ranks_are_checked_before_sizes),
        cmocka_unit_test(relations_hold_or_fail),
        cmocka_unit_test(tags_are_inherited_and_unknown_agrees),
        cmocka_unit_test(a_range_reaches_an_index_through_moves),
        cmocka_unit_test(a_source_without_a_range_is_a_valid_index),
        cmocka_unit_test(only_a_run_sees_computed_indices),
        cmocka_unit_test(overflow_and_malformed_programs_get_no_verdict),
        cmocka_unit_test(a_plan_judges_what_is_too_large_to_run),
        cmocka_unit_test(checks_and_views_cost_nothing),
        cmocka_unit_test(rounding_a_view_leaves_its_input_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
