#include "analyzer/front/python/lower.h"

static const OperatorRow operators[] = {
    {"+", OPERATOR_ADD},
    {"-", OPERATOR_SUBTRACT},
    {"*", OPERATOR_MULTIPLY},
    {"/", OPERATOR_DIVIDE},
    {"//", OPERATOR_FLOOR_DIVIDE},
    {"%", OPERATOR_MODULO},
    {"**", OPERATOR_POWER},
    {"@", OPERATOR_MATMUL},
    {"&", OPERATOR_BIT_AND},
    {"|", OPERATOR_BIT_OR},
    {"^", OPERATOR_BIT_XOR},
    {"<<", OPERATOR_SHIFT_LEFT},
    {">>", OPERATOR_SHIFT_RIGHT},
    {"==", OPERATOR_EQUAL},
    {"!=", OPERATOR_UNEQUAL},
    {"<>", OPERATOR_UNEQUAL},
    {"<", OPERATOR_LESS},
    {"<=", OPERATOR_AT_MOST},
    {">", OPERATOR_GREATER},
    {">=", OPERATOR_AT_LEAST},
    {"is", OPERATOR_IS},
    {"is not", OPERATOR_IS},
    {"in", OPERATOR_IN},
    {"not in", OPERATOR_IN},
    {0},
};

static const Ir *lower_identifier(Lowering *lowering, const Syntax *node) {
    Name name = lowering_text(lowering, node);
    if (name == NAME("xrange")) ((PythonFile *)lowering->language)->is_python2 = true;
    return ir_name(lowering, node, name);
}

const Ir *python_bound_name(Lowering *lowering, const Syntax *at, Name name) {
    if (lowering->scope->outer) scope_declare(lowering, lowering->scope, name);
    return ir_name(lowering, at, name);
}

const Ir *python_target(Lowering *lowering, const Syntax *node) {
    if (!node) return NULL;
    const Syntax *only = syntax_named_child(node, 0);
    if (SYNTAX_IS(node, "identifier")) return python_bound_name(lowering, node, lowering_text(lowering, node));
    if (SYNTAX_IS(node, "attribute") || SYNTAX_IS(node, "subscript") || !only) return lower_node(lowering, node);
    if (SYNTAX_IS(node, "list_splat_pattern") || SYNTAX_IS(node, "list_splat"))
        return IR(lowering, IR_SPLAT, node, python_target(lowering, only));
    if (!SYNTAX_CHILD(node, ",") && !SYNTAX_CHILD(node, "[")) return python_target(lowering, only);
    IrList targets = {0};
    SYNTAX_EACH_NAMED (child, node) ARRAY_PUSH(lowering->scratch, &targets, python_target(lowering, child));
    return ir_of_list(lowering, IR_TUPLE, node, targets);
}

static const Ir *lower_wrapped(Lowering *lowering, const Syntax *node) {
    return lower_node(lowering, syntax_named_child(node, 0));
}

static const Ir *lower_attribute(Lowering *lowering, const Syntax *node) {
    Name name = lowering_text(lowering, SYNTAX_FIELD(node, "attribute"));
    return ir_named(IR(lowering, IR_ATTRIBUTE, node, LOWER_FIELD(lowering, node, "object")), name);
}

static const Ir *lower_slice(Lowering *lowering, const Syntax *node) {
    const Ir *parts[3] = {0};
    int colons = 0;
    SYNTAX_EACH (child, node) {
        if (!child->is_named)
            colons++;
        else if (colons < 3)
            parts[colons] = lower_node(lowering, child);
    }
    return ir_new(lowering, IR_SLICE, node, 3, parts);
}

static const Ir *lower_subscript(Lowering *lowering, const Syntax *node) {
    IrList indices = {0};
    SYNTAX_EACH_NAMED (child, node)
        if (child->field == NAME("subscript")) ARRAY_PUSH(lowering->scratch, &indices, lower_node(lowering, child));
    bool is_single = indices.count == 1 && !SYNTAX_CHILD(node, ",") && indices.items[0]->kind != IR_SPLAT;
    const Ir *index = is_single ? indices.items[0] : ir_of_list(lowering, IR_TUPLE, node, indices);
    return IR(lowering, IR_INDEX, node, LOWER_FIELD(lowering, node, "value"), index);
}

// In an annotation the grammar reads `Name[...]` as a type.
static const Ir *lower_generic_type(Lowering *lowering, const Syntax *node) {
    IrList arguments = lower_named_children(lowering, syntax_named_child(node, 1));
    return IR(lowering, IR_INDEX, node, lower_wrapped(lowering, node), ir_of_list(lowering, IR_TUPLE, node, arguments));
}

static const Ir *lower_splat(Lowering *lowering, const Syntax *node) {
    return IR(lowering, SYNTAX_IS(node, "dictionary_splat") ? IR_SPLAT_NAMED : IR_SPLAT, node,
              lower_wrapped(lowering, node));
}

static const Ir *lower_keyword_argument(Lowering *lowering, const Syntax *node) {
    Name name = lowering_text(lowering, SYNTAX_FIELD(node, "name"));
    return ir_named(IR(lowering, IR_KEYWORD, node, LOWER_FIELD(lowering, node, "value")), name);
}

// The grammar reads `*a.b` and `*f(x)` inside brackets as if the star bound tightest.
static const Ir *hoist_splat(Lowering *lowering, const Syntax *at, const Ir *node) {
    const Ir *first = node->children[0];
    if (!first || first->kind != IR_SPLAT) return node;
    ((Ir *)node)->children[0] = first->children[0];
    return IR(lowering, IR_SPLAT, at, node);
}

static const Ir *lower_call(Lowering *lowering, const Syntax *node) {
    const Syntax *arguments = SYNTAX_FIELD(node, "arguments");
    IrList parts = {0};
    ARRAY_PUSH(lowering->scratch, &parts, LOWER_FIELD(lowering, node, "function"));
    if (SYNTAX_IS(arguments, "generator_expression")) {
        ARRAY_PUSH(lowering->scratch, &parts, lower_node(lowering, arguments));
    } else {
        SYNTAX_EACH_NAMED (argument, arguments) ARRAY_PUSH(lowering->scratch, &parts, lower_node(lowering, argument));
    }
    return ir_of_list(lowering, IR_CALL, node, parts);
}

static const Ir *lower_postfix(Lowering *lowering, const Syntax *node) {
    Lower *lower = SYNTAX_IS(node, "call")        ? lower_call
                   : SYNTAX_IS(node, "attribute") ? lower_attribute
                                                  : lower_subscript;
    return hoist_splat(lowering, node, lower(lowering, node));
}

const Ir *python_operation(Lowering *lowering, IrKind kind, const Syntax *node, const Ir *left, const Ir *right) {
    const Syntax *token = SYNTAX_FIELD(node, "operator");
    Operator operation = operator_for(operators, token->type, strlen(token->type) - (kind == IR_UPDATE));
    Ir *result = ir_variant(IR(lowering, kind, node, left, right), operation);
    if (operation == OPERATOR_DIVIDE)
        ARRAY_PUSH(lowering->scratch, &((PythonFile *)lowering->language)->divisions, result);
    return result;
}

static const Ir *lower_binary_operator(Lowering *lowering, const Syntax *node) {
    const Ir *left = LOWER_FIELD(lowering, node, "left");
    return hoist_splat(lowering, node,
                       python_operation(lowering, IR_BINARY, node, left, LOWER_FIELD(lowering, node, "right")));
}

static const Ir *lower_unary_operator(Lowering *lowering, const Syntax *node) {
    const Ir *operand = LOWER_FIELD(lowering, node, "argument");
    char sign = node->first->type[0];
    if (sign == '-' && operand->kind == IR_INTEGER) return ir_integer(lowering, node, -operand->integer);
    Operator operation = sign == '-' ? OPERATOR_NEGATE : sign == '+' ? OPERATOR_PLUS : OPERATOR_INVERT;
    return ir_variant(IR(lowering, IR_UNARY, node, operand), operation);
}

// `a < b < c` is `a < b and b < c`.
static const Ir *lower_comparison_operator(Lowering *lowering, const Syntax *node) {
    const Ir *chain = NULL, *left = NULL;
    Name token = NULL;
    SYNTAX_EACH (child, node) {
        if (!child->is_named) {
            token = child->type;
            continue;
        }
        const Ir *right = lower_node(lowering, child);
        if (token) {
            const Ir *link =
                ir_variant(IR(lowering, IR_BINARY, node, left, right), operator_for(operators, token, strlen(token)));
            if (strchr(token, ' ')) link = IR(lowering, IR_NOT, node, link);
            chain = chain ? IR(lowering, IR_AND, node, chain, link) : link;
        }
        left = right;
    }
    return chain;
}

static const Ir *lower_boolean_operator(Lowering *lowering, const Syntax *node) {
    return ir_of_list(lowering, SYNTAX_CHILD(node, "and") ? IR_AND : IR_OR, node, lower_named_children(lowering, node));
}

static const Ir *lower_not_operator(Lowering *lowering, const Syntax *node) {
    return IR(lowering, IR_NOT, node, lower_wrapped(lowering, node));
}

static const Ir *lower_conditional_expression(Lowering *lowering, const Syntax *node) {
    IrList parts = lower_named_children(lowering, node);
    return IR(lowering, IR_IF, node, parts.items[1], parts.items[0], parts.items[2]);
}

// The name belongs to the function, even inside a comprehension.
static const Ir *lower_named_expression(Lowering *lowering, const Syntax *node) {
    const Syntax *target = SYNTAX_FIELD(node, "name");
    Name name = lowering_text(lowering, target);
    if (lowering->scope->frame->outer) scope_declare(lowering, lowering->scope->frame, name);
    return IR(lowering, IR_ASSIGN, node, ir_name(lowering, target, name), LOWER_FIELD(lowering, node, "value"));
}

static const Ir *lower_yield(Lowering *lowering, const Syntax *node) {
    lowering->scope->frame->function->is_generator = true;
    const Ir *value = lower_wrapped(lowering, node);
    if (!value) value = ir_leaf(lowering, IR_NONE, node, NULL);
    if (!SYNTAX_CHILD(node, "from")) return IR(lowering, IR_YIELD, node, value);
    const Ir *item = ir_temporary(lowering, node);
    return IR(lowering, IR_FOR, node, item, value, IR(lowering, IR_YIELD, node, item), NULL);
}

const LoweringRow python_expression_rows[] = {
    {"identifier", lower_identifier},
    {"parenthesized_expression", lower_wrapped},
    {"parenthesized_list_splat", lower_wrapped},
    {"await", lower_wrapped},
    {"type", lower_wrapped},
    {"generic_type", lower_generic_type},
    {"attribute", lower_postfix},
    {"subscript", lower_postfix},
    {"call", lower_postfix},
    {"slice", lower_slice},
    {"list_splat", lower_splat},
    {"dictionary_splat", lower_splat},
    {"keyword_argument", lower_keyword_argument},
    {"binary_operator", lower_binary_operator},
    {"unary_operator", lower_unary_operator},
    {"comparison_operator", lower_comparison_operator},
    {"boolean_operator", lower_boolean_operator},
    {"not_operator", lower_not_operator},
    {"conditional_expression", lower_conditional_expression},
    {"named_expression", lower_named_expression},
    {"yield", lower_yield},
    {0},
};
