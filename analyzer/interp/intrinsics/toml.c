// A TOML document as dicts and lists, through tree-sitter's grammar.
#include "analyzer/front/syntax.h"
#include "analyzer/interp/intrinsics/intrinsics.h"

#include <stdlib.h>

static Value key_of(const char *text, const Syntax *key) {
    uint32_t quote = SYNTAX_IS(key, "quoted_key");
    return value_string(name_intern(text + key->start + quote, key->end - key->start - 2 * quote));
}

// The table that a key names, made if need be. In an array of tables that is the last one.
static Value table_at(Interp *interp, const char *text, Value table, const Syntax *key) {
    if (SYNTAX_IS(key, "dotted_key"))
        return table_at(interp, text, table_at(interp, text, table, syntax_named_child(key, 0)),
                        syntax_named_child(key, 1));
    if (table.kind != VALUE_DICT) return UNKNOWN;
    Value inner = table_get(interp, items_of(table), key_of(text, key));
    if (!inner.kind)
        plain_set_index(interp, table, key_of(text, key), inner = sequence_of(interp, VALUE_DICT, NULL, 0));
    return inner.kind == VALUE_LIST ? items_at(interp, items_of(inner), value_int(-1)) : inner;
}

// Splits a dotted key into the table that holds its last part, and that part.
static Value last_part(Interp *interp, const char *text, Value *table, const Syntax *key) {
    if (!SYNTAX_IS(key, "dotted_key")) return key_of(text, key);
    *table = table_at(interp, text, *table, syntax_named_child(key, 0));
    return key_of(text, syntax_named_child(key, 1));
}

static Value scalar_of(Interp *interp, const char *text, const Syntax *node) {
    char *spelled = arena_string(interp->arena, text + node->start, node->end - node->start);
    size_t length = strlen(spelled);
    if (SYNTAX_IS(node, "boolean")) return value_bool(*spelled == 't');
    if (SYNTAX_IS(node, "string")) {
        bool is_plain =
            !strchr(spelled, '\\') && (length == 2 || spelled[1] != spelled[0]) && length <= MAX_STRING_LENGTH;
        return value_string(is_plain ? name_intern(spelled + 1, length - 2) : NULL);
    }
    for (char *gap; (gap = strchr(spelled, '_'));) memmove(gap, gap + 1, strlen(gap));
    char *end;
    double number = strtod(spelled, &end);
    if (*end) return unknown_new(interp, 0);
    return SYNTAX_IS(node, "integer") && fabs(number) < 1e15 ? value_int((int64_t)number) : value_real(number);
}

static void add_entries(Interp *interp, const char *text, Value table, const Syntax *node);

static Value value_of(Interp *interp, const char *text, const Syntax *node) {
    if (!SYNTAX_IS(node, "array") && !SYNTAX_IS(node, "inline_table")) return scalar_of(interp, text, node);
    Value container = sequence_of(interp, SYNTAX_IS(node, "array") ? VALUE_LIST : VALUE_DICT, NULL, 0);
    if (container.kind == VALUE_DICT) add_entries(interp, text, container, node);
    SYNTAX_EACH_NAMED (item, container.kind == VALUE_LIST ? node : NULL)
        collect(interp, container, value_of(interp, text, item));
    return container;
}

static void add_entries(Interp *interp, const char *text, Value table, const Syntax *node) {
    SYNTAX_EACH_NAMED (entry, node) {
        const Syntax *key = syntax_named_child(entry, 0);
        Value owner = table;
        if (SYNTAX_IS(entry, "pair")) {
            Value name = last_part(interp, text, &owner, key);
            plain_set_index(interp, owner, name, value_of(interp, text, syntax_named_child(entry, 1)));
        } else if (SYNTAX_IS(entry, "table_array_element")) {
            Value name = last_part(interp, text, &owner, key), list = plain_index(interp, owner, name);
            if (list.kind != VALUE_LIST)
                plain_set_index(interp, owner, name, list = sequence_of(interp, VALUE_LIST, NULL, 0));
            collect(interp, list, sequence_of(interp, VALUE_DICT, NULL, 0));
        }
        if (SYNTAX_IS(entry, "table") || SYNTAX_IS(entry, "table_array_element"))
            add_entries(interp, text, table_at(interp, text, table, key), entry);
    }
}

Value toml_document(Interp *interp, const Source *source) {
    const Syntax *root = syntax_parse(interp->arena, GRAMMAR_TOML, source->text, source->length, 0).root;
    if (root->has_error) return unknown_new(interp, 0);
    Value document = sequence_of(interp, VALUE_DICT, NULL, 0);
    add_entries(interp, source->text, document, root);
    return document;
}
