// `match` becomes a chain of tests. Each pattern is a condition that assigns its captures as it goes.
#include "analyzer/front/python/lower.h"

static const Ir *lower_pattern(Lowering *lowering, const Syntax *node, const Ir *subject);

static const Ir *always(Lowering *lowering, const Syntax *at) { return ir_integer(lowering, at, 1); }

static const Ir *capture(Lowering *lowering, const Syntax *name, const Ir *subject) {
    return IR(lowering, IR_BLOCK, name, IR(lowering, IR_ASSIGN, name, python_target(lowering, name), subject),
              always(lowering, name));
}

static const Ir *equals(Lowering *lowering, const Syntax *at, const Ir *subject, const Ir *value) {
    return ir_variant(IR(lowering, IR_BINARY, at, subject, value),
                      value->kind == IR_NONE ? OPERATOR_IS : OPERATOR_EQUAL);
}

static const Ir *lower_dotted_name(Lowering *lowering, const Syntax *node) {
    const Ir *value = NULL;
    SYNTAX_EACH_NAMED (part, node)
        value = value ? ir_named(IR(lowering, IR_ATTRIBUTE, node, value), lowering_text(lowering, part))
                      : lower_node(lowering, part);
    return value;
}

// May or may not match, and whatever it captures is Unknown.
static const Ir *lower_opaque_pattern(Lowering *lowering, const Syntax *node) {
    const Ir *unknown = ir_leaf(lowering, IR_UNKNOWN, node, NAME("pattern")), *test = unknown;
    if (SYNTAX_IS(node, "class_pattern"))
        node = syntax_named_child(node, 1);
    else if (SYNTAX_IS(node, "identifier"))
        return IR(lowering, IR_BLOCK, node, capture(lowering, node, unknown), unknown);
    else
        node = SYNTAX_IS(node, "dotted_name") && node->first->next ? NULL : syntax_named_child(node, 0);
    for (; node; node = syntax_skip_tokens(node->next))
        test = IR(lowering, IR_BLOCK, node, test, lower_opaque_pattern(lowering, node));
    return test;
}

static const Ir *lower_sequence_pattern(Lowering *lowering, const Syntax *node, const Ir *subject) {
    const Ir *items = always(lowering, node);
    int count = 0;
    SYNTAX_EACH (item, node) {
        if (!SYNTAX_IS(item, "case_pattern")) continue;
        if (SYNTAX_CHILD(item, "splat_pattern")) return lower_opaque_pattern(lowering, item);
        const Ir *element = IR(lowering, IR_INDEX, item, subject, ir_integer(lowering, item, count++));
        items = IR(lowering, IR_AND, item, items, lower_pattern(lowering, item, element));
    }
    const Ir *fits = IR(lowering, IR_CALL, node, ir_leaf(lowering, IR_RULE, node, NAME("python.is_sequence_of")),
                        subject, ir_integer(lowering, node, count));
    return IR(lowering, IR_AND, node, fits, items);
}

static const Ir *lower_pattern(Lowering *lowering, const Syntax *node, const Ir *subject) {
    const Syntax *first = syntax_named_child(node, 0);
    if (SYNTAX_CHILD(node, "-")) return lower_opaque_pattern(lowering, node);
    if (SYNTAX_IS(node, "case_pattern") || (SYNTAX_IS(node, "tuple_pattern") && first && !SYNTAX_CHILD(node, ",")))
        return first ? lower_pattern(lowering, first, subject) : always(lowering, node);
    if (SYNTAX_IS(node, "dotted_name"))
        return first->next ? equals(lowering, node, subject, lower_dotted_name(lowering, node))
                           : capture(lowering, first, subject);
    if (SYNTAX_IS(node, "as_pattern"))
        return IR(lowering, IR_AND, node, lower_pattern(lowering, first, subject),
                  capture(lowering, syntax_named_child(node, 1), subject));
    if (SYNTAX_IS(node, "list_pattern") || SYNTAX_IS(node, "tuple_pattern"))
        return lower_sequence_pattern(lowering, node, subject);
    if (SYNTAX_IS(node, "class_pattern") && !syntax_named_child(node, 1))
        return IR(lowering, IR_CALL, node, ir_leaf(lowering, IR_RULE, node, NAME("builtins.isinstance")), subject,
                  lower_dotted_name(lowering, first));
    if (SYNTAX_IS(node, "union_pattern")) {
        const Ir *any = ir_integer(lowering, node, 0);
        SYNTAX_EACH_NAMED (option, node) any = IR(lowering, IR_OR, node, any, lower_pattern(lowering, option, subject));
        return any;
    }
    const Ir *literal = lower_node(lowering, node);
    return literal->kind == IR_UNKNOWN ? lower_opaque_pattern(lowering, node)
                                       : equals(lowering, node, subject, literal);
}

static const Ir *lower_case_clauses(Lowering *lowering, const Syntax *clause, const Ir *subject) {
    if (!SYNTAX_IS(clause, "case_clause") || clause->has_error) return NULL;
    const Ir *test = SYNTAX_CHILD(clause, ",") ? lower_sequence_pattern(lowering, clause, subject)
                                               : lower_pattern(lowering, syntax_named_child(clause, 0), subject);
    const Syntax *guard = syntax_named_child(SYNTAX_FIELD(clause, "guard"), 0);
    if (guard) test = IR(lowering, IR_AND, clause, test, lower_node(lowering, guard));
    const Ir *body = LOWER_FIELD(lowering, clause, "consequence");
    return IR(lowering, IR_IF, clause, test, body, lower_case_clauses(lowering, clause->next, subject));
}

static const Ir *lower_match_statement(Lowering *lowering, const Syntax *node) {
    IrList parts = {0};
    SYNTAX_EACH_NAMED (part, node)
        if (part->field == NAME("subject")) ARRAY_PUSH(lowering->scratch, &parts, lower_node(lowering, part));
    const Ir *subject = ir_temporary(lowering, node);
    const Ir *value = parts.count == 1 ? parts.items[0] : ir_of_list(lowering, IR_TUPLE, node, parts);
    const Ir *clauses = lower_case_clauses(lowering, syntax_named_child(SYNTAX_FIELD(node, "body"), 0), subject);
    return IR(lowering, IR_BLOCK, node, IR(lowering, IR_ASSIGN, node, subject, value), clauses);
}

const LoweringRow python_match_rows[] = {{"match_statement", lower_match_statement}, {0}};
