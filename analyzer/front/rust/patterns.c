// Patterns; special.h has their form.
#include "analyzer/front/rust/lower.h"

#include <ctype.h>

bool rust_is_capitalised(Name name) { return isupper((unsigned char)name[0]); }

Name rust_position_name(Lowering *lowering, int position) {
    return name_of(arena_format(lowering->scratch, "%d", position));
}

static const Ir *binding(Lowering *lowering, const Syntax *node) {
    Name name = lowering_text(lowering, node);
    scope_declare(lowering, lowering->scope, name);
    return ir_name(lowering, node, name);
}

// By convention a constant or a variant is capitalised, and a new variable is not.
static const Ir *identifier_pattern(Lowering *lowering, const Syntax *node) {
    return (rust_is_capitalised(lowering_text(lowering, node)) ? rust_type : binding)(lowering, node);
}

static bool is_pattern(const Syntax *node) {
    return (node->is_named && !SYNTAX_IS(node, "mutable_specifier") && node->field != NAME("type")) ||
           SYNTAX_IS(node, "_");
}

static bool is_rest(const Syntax *node) {
    return SYNTAX_IS(node, "remaining_field_pattern") ||
           (SYNTAX_IS(node, "captured_pattern") && SYNTAX_CHILD(node, "remaining_field_pattern"));
}

static IrList parts_of(Lowering *lowering, const Syntax *node) {
    IrList parts = {0};
    SYNTAX_EACH (part, node) {
        if (!is_pattern(part)) continue;
        const Syntax *rest_name = SYNTAX_CHILD(part, "identifier");
        PUSH(lowering, &parts,
             is_rest(part) ? IR(lowering, IR_SPLAT, part, rest_name ? binding(lowering, rest_name) : NULL)
                           : rust_pattern(lowering, part));
    }
    return parts;
}

static const Ir *inner_pattern(Lowering *lowering, const Syntax *node) {
    IrList parts = parts_of(lowering, node);
    return parts.count ? parts.items[0] : NULL;
}

static const Ir *sequence_pattern(Lowering *lowering, const Syntax *node) {
    bool is_tuple = SYNTAX_IS(node, "tuple_pattern");
    if (is_tuple && !SYNTAX_CHILD(node, ",") && !is_rest(syntax_named_child(node, 0)))
        return inner_pattern(lowering, node);
    return ir_of_list(lowering, is_tuple ? IR_TUPLE : IR_LIST, node, parts_of(lowering, node));
}

static const Ir *joined_pattern(Lowering *lowering, const Syntax *node) {
    return ir_of_list(lowering, SYNTAX_IS(node, "or_pattern") ? IR_OR : IR_AND, node, parts_of(lowering, node));
}

static const Ir *tuple_struct_pattern(Lowering *lowering, const Syntax *node) {
    IrList parts = {0}, fields = parts_of(lowering, node);
    PUSH(lowering, &parts, rust_type(lowering, SYNTAX_FIELD(node, "type")));
    bool follows_rest = false;
    for (int i = 0; i < fields.count; i++) {
        const Ir *field = fields.items[i];
        follows_rest |= field && field->kind == IR_SPLAT;
        if (field && field->kind != IR_SPLAT)
            PUSH(lowering, &parts,
                 ir_named(IR(lowering, IR_KEYWORD, node, field),
                          follows_rest ? NAME("") : rust_position_name(lowering, i)));
    }
    return ir_variant(ir_of_list(lowering, IR_SPECIAL, node, parts), RUST_VARIANT_PATTERN);
}

static const Ir *struct_pattern(Lowering *lowering, const Syntax *node) {
    IrList parts = {0};
    PUSH(lowering, &parts, rust_type(lowering, SYNTAX_FIELD(node, "type")));
    SYNTAX_EACH_NAMED (field, node) {
        const Syntax *name = SYNTAX_FIELD(field, "name"), *pattern = SYNTAX_FIELD(field, "pattern");
        if (!SYNTAX_IS(field, "field_pattern") || !name) continue;
        const Ir *inner = pattern ? rust_pattern(lowering, pattern) : binding(lowering, name);
        PUSH(lowering, &parts, ir_named(IR(lowering, IR_KEYWORD, field, inner), lowering_text(lowering, name)));
    }
    return ir_variant(ir_of_list(lowering, IR_SPECIAL, node, parts), RUST_VARIANT_PATTERN);
}

static const Ir *range_pattern(Lowering *lowering, const Syntax *node) {
    const Ir *high = LOWER_FIELD(lowering, node, "right");
    if (high && SYNTAX_CHILD(node, ".."))
        high = ir_variant(IR(lowering, IR_BINARY, node, high, ir_integer(lowering, node, 1)), OPERATOR_SUBTRACT);
    return SPECIAL(lowering, RUST_RANGE_PATTERN, node, LOWER_FIELD(lowering, node, "left"), high);
}

static const LoweringRow pattern_rows[] = {
    {"identifier", identifier_pattern},   {"self", binding},
    {"tuple_pattern", sequence_pattern},  {"slice_pattern", sequence_pattern},
    {"mut_pattern", inner_pattern},       {"ref_pattern", inner_pattern},
    {"reference_pattern", inner_pattern}, {"tuple_struct_pattern", tuple_struct_pattern},
    {"struct_pattern", struct_pattern},   {"or_pattern", joined_pattern},
    {"captured_pattern", joined_pattern}, {"range_pattern", range_pattern},
};

const Ir *rust_pattern(Lowering *lowering, const Syntax *node) {
    if (!node || !node->is_named) return NULL;
    for (int i = 0; i < COUNT_OF(pattern_rows); i++)
        if (!strcmp(pattern_rows[i].type, node->type)) return pattern_rows[i].lower(lowering, node);
    return lower_node(lowering, node);
}
