// Replays the calls that tests/kernels/record.py put to PyTorch.
#include "runtime/runtime.h"

#include <jansson.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { MOST_INPUTS = 3, MOST_NUMBERS = 32, MOST_VALUES = 1024 };

typedef struct {
    Instruction program[MOST_INPUTS + 1];
    int count;
    int64_t sizes[MOST_INPUTS + 1][MOST_NUMBERS], axes[MOST_NUMBERS];
    double values[MOST_INPUTS][MOST_VALUES];
} Replay;

static int read_integers(const json_t *object, const char *key, int64_t *integers) {
    const json_t *list = json_object_get(object, key);
    assert_true(json_array_size(list) <= MOST_NUMBERS);
    for (size_t i = 0; i < json_array_size(list); i++) integers[i] = json_integer_value(json_array_get(list, i));
    return (int)json_array_size(list);
}

// JSON has no NaN or infinity, so those are strings.
static double read_element(const json_t *values, size_t index) {
    const json_t *value = json_array_get(values, index);
    return json_is_string(value) ? strtod(json_string_value(value), NULL) : json_number_value(value);
}

static const char *read_text(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static Op read_op(const json_t *record) {
    for (Op op = 0; op < OP_COUNT; op++)
        if (strcmp(op_name(op), read_text(record, "op")) == 0) return op;
    return OP_COUNT;
}

static DType read_dtype(const json_t *record) {
    const char *name = read_text(record, "dtype");
    for (DType dtype = DTYPE_BOOL; name && dtype < DTYPE_COUNT; dtype++)
        if (strcmp(dtype_name(dtype), name) == 0) return dtype;
    return DTYPE_UNKNOWN;
}

static void read_program(const json_t *record, Replay *replay) {
    static const int earlier[MOST_INPUTS] = {0, 1, 2};
    const json_t *inputs = json_object_get(record, "inputs");
    int last = (int)json_array_size(inputs);
    assert_true(last <= MOST_INPUTS);
    for (int i = 0; i < last; i++) {
        const json_t *input = json_array_get(inputs, i), *values = json_object_get(input, "values");
        assert_true(json_array_size(values) <= MOST_VALUES);
        for (size_t j = 0; j < json_array_size(values); j++) replay->values[i][j] = read_element(values, j);
        replay->program[i] = (Instruction){OP_SOURCE, .sizes = replay->sizes[i], .values = replay->values[i],
                                           .size_count = read_integers(input, "shape", replay->sizes[i])};
    }
    replay->program[last] = (Instruction){.op = read_op(record),
                                          .inputs = earlier,
                                          .input_count = last,
                                          .axes = replay->axes,
                                          .axis_count = read_integers(record, "axes", replay->axes),
                                          .sizes = replay->sizes[last],
                                          .size_count = read_integers(record, "sizes", replay->sizes[last]),
                                          .function = read_text(record, "function"),
                                          .dtype = read_dtype(record)};
    replay->count = last + 1;
}

// Recorded numbers have ten digits.
static bool is_close(double actual, double expected) {
    if (!isfinite(expected)) return isnan(expected) ? isnan(actual) : actual == expected;
    return fabs(actual - expected) <= 1e-9 * fabs(expected);
}

static const char *compare_result(const json_t *record, const Extent *extent, const double *result) {
    int64_t shape[MOST_NUMBERS];
    int rank = read_integers(record, "shape", shape);
    if (extent->rank != rank || memcmp(extent->sizes, shape, rank * sizeof *shape) != 0) return "the shape differs";
    const json_t *values = json_object_get(record, "values");
    for (size_t i = 0; i < json_array_size(values); i++)
        if (!is_close(result[i], read_element(values, i))) return "an element differs";
    return NULL;
}

static const char *find_disagreement(const json_t *record) {
    static Replay replay;
    read_program(record, &replay);
    Extent extents[MOST_INPUTS + 1];
    double *result;
    Outcome outcome = runtime_run(replay.program, replay.count, extents, &result);
    const char *problem;
    if (json_object_get(record, "fails"))
        problem = outcome.fault != FAULT_NONE && outcome.failed_at == replay.count - 1 ? NULL : "it should fail";
    else
        problem = result ? compare_result(record, &extents[replay.count - 1], result) : "it should run";
    free(result);
    return problem;
}

static void the_runtime_agrees_with_pytorch(void **state) {
    const json_t *cases = json_object_get(*state, "cases");
    int disagreements = 0;
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const char *problem = find_disagreement(json_array_get(cases, i));
        if (problem) print_error("tests/kernels/cases.json:%zu: %s\n", i + 2, problem);
        disagreements += problem != NULL;
    }
    assert_int_equal(disagreements, 0);
}

static void every_computing_primitive_is_recorded_passing_and_failing(void **state) {
    const json_t *cases = json_object_get(*state, "cases");
    bool seen[OP_COUNT + 1][2] = {0};
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *record = json_array_get(cases, i);
        seen[read_op(record)][json_object_get(record, "fails") != NULL] = true;
    }
    for (Op op = 0; op < OP_EXPECT_RANK; op++)
        if (!seen[op][false] || (!seen[op][true] && op != OP_MAP)) fail_msg("%s lacks a case", op_name(op));
}

static int load_cases(void **state) {
    json_error_t error;
    *state = json_load_file(TESTS_DIR "/kernels/cases.json", 0, &error);
    if (!*state) print_error("%s\n", error.text);
    return *state ? 0 : -1;
}

static int free_cases(void **state) {
    json_decref(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_runtime_agrees_with_pytorch),
        cmocka_unit_test(every_computing_primitive_is_recorded_passing_and_failing),
    };
    return cmocka_run_group_tests(tests, load_cases, free_cases);
}
