#include "analyzer/front/lowering.h"

#include <ctype.h>
#include <stdlib.h>

enum { LONGEST_NUMBER = 80 };

void lowering_add_rows(Lowering *lowering, const LoweringRow *rows) {
    for (; rows->type; rows++) map_put(lowering->scratch, &lowering->rows, name_of(rows->type), (void *)rows);
}

const Ir *lower_node(Lowering *lowering, const Syntax *node) {
    if (!node) return NULL;
    const LoweringRow *row = node->is_broken ? NULL : map_get(&lowering->rows, node->type);
    return row ? row->lower(lowering, node) : ir_leaf(lowering, IR_UNKNOWN, node, node->type);
}

const Ir *lower_field(Lowering *lowering, const Syntax *node, Name field) {
    return lower_node(lowering, syntax_field(node, field));
}

IrList lower_named_children(Lowering *lowering, const Syntax *node) {
    IrList list = {0};
    SYNTAX_EACH_NAMED (child, node) ARRAY_PUSH(lowering->scratch, &list, lower_node(lowering, child));
    return list;
}

Name lowering_text(const Lowering *lowering, const Syntax *node) {
    return node ? name_intern(lowering->source->text + node->start, node->end - node->start) : NAME("");
}

static void number_text(const Lowering *lowering, const Syntax *node, char digits[LONGEST_NUMBER]) {
    int length = 0;
    for (uint32_t at = node->start; at < node->end && length < LONGEST_NUMBER - 1; at++)
        if (lowering->source->text[at] != '_')
            digits[length++] = (char)tolower((unsigned char)lowering->source->text[at]);
    digits[length] = '\0';
}

const Ir *lower_integer(Lowering *lowering, const Syntax *node) {
    char digits[LONGEST_NUMBER] = {0};
    number_text(lowering, node, digits);
    int base = digits[0] != '0' ? 10 : digits[1] == 'x' ? 16 : digits[1] == 'o' ? 8 : digits[1] == 'b' ? 2 : 10;
    unsigned long long value = strtoull(base == 10 ? digits : digits + 2, NULL, base);
    return value >> 62 ? ir_leaf(lowering, IR_UNKNOWN, node, NULL) : ir_integer(lowering, node, (int64_t)value);
}

const Ir *lower_real(Lowering *lowering, const Syntax *node) {
    char digits[LONGEST_NUMBER];
    number_text(lowering, node, digits);
    Ir *real = ir_leaf(lowering, IR_REAL, node, NULL);
    real->real = strtod(digits, NULL);
    return real;
}

Operator operator_for(const OperatorRow *rows, const char *token, size_t length) {
    for (; rows->token; rows++)
        if (rows->token[0] == token[0] && !strncmp(rows->token, token, length) && !rows->token[length])
            return rows->operation;
    return OPERATOR_COUNT;
}

Ir *ir_new(Lowering *lowering, IrKind kind, const Syntax *at, int count, const Ir *const *children) {
    Ir *node = arena_alloc(lowering->arena, sizeof(Ir) + sizeof(Ir *) * (size_t)count);
    node->kind = (uint8_t)kind;
    node->count = count;
    node->span = (Span){lowering->source, at->start, at->end};
    for (int i = 0; i < count; i++) node->children[i] = children[i];
    return node;
}

Ir *ir_of_list(Lowering *lowering, IrKind kind, const Syntax *at, IrList children) {
    return ir_new(lowering, kind, at, children.count, children.items);
}

Ir *ir_leaf(Lowering *lowering, IrKind kind, const Syntax *at, Name name) {
    return ir_named(ir_new(lowering, kind, at, 0, NULL), name);
}

Ir *ir_integer(Lowering *lowering, const Syntax *at, int64_t value) {
    Ir *node = ir_leaf(lowering, IR_INTEGER, at, NULL);
    node->integer = value;
    return node;
}

bool ir_contains(const Ir *node, IrKind kind) {
    if (!node || node->kind == IR_FUNCTION) return false;
    for (int i = 0; i < node->count; i++)
        if (ir_contains(node->children[i], kind)) return true;
    return node->kind == kind;
}
