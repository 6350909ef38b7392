// Shared by the files of the Python lowering.
#pragma once

#include "analyzer/front/lowering.h"
#include "analyzer/front/python/special.h"

typedef struct {
    // `/` floors integers in Python 2, which is known only once a print statement or xrange has been met.
    Array(Ir *) divisions;
    bool is_python2, imports_true_division;
} PythonFile;

extern const LoweringRow python_literal_rows[], python_expression_rows[], python_statement_rows[],
    python_definition_rows[], python_match_rows[];

// A name that is assigned to, which makes it a local of the function around it.
const Ir *python_bound_name(Lowering *lowering, const Syntax *at, Name name);
const Ir *python_target(Lowering *lowering, const Syntax *node);
// IR_BINARY or IR_UPDATE for an operator token such as `+` or `+=`.
const Ir *python_operation(Lowering *lowering, IrKind kind, const Syntax *node, const Ir *left, const Ir *right);
Lower python_block;
