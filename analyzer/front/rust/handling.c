// Whether the program handles an Err or fails with it. A failure that is handled is not a fault.
#include "analyzer/front/rust/lower.h"

bool rust_is_one_of(Name name, const char *const *words) {
    for (; *words; words++)
        if (!strcmp(*words, name)) return true;
    return false;
}

bool rust_method_handles_error(Name method) {
    static const char *const handlers[] = {"is_ok",      "is_err",     "is_ok_and", "is_err_and",  "ok",
                                           "err",        "or",         "or_else",   "unwrap_or",   "unwrap_or_else",
                                           "unwrap_err", "expect_err", "map_or",    "map_or_else", "unwrap_or_default",
                                           NULL};
    return rust_is_one_of(method, handlers);
}

static bool mentions(const Lowering *lowering, const Syntax *node, const char *const *words) {
    if (SYNTAX_IS(node, "identifier")) return rust_is_one_of(lowering_text(lowering, node), words);
    SYNTAX_EACH (child, node)
        if (mentions(lowering, child, words)) return true;
    return false;
}

bool rust_recovers(const Lowering *lowering, const Syntax *pattern, const Syntax *handler) {
    static const char *const variants[] = {"Ok", "Err", NULL};
    static const char *const endings[] = {"panic", "exit", "bail", "FAILURE", NULL};
    return mentions(lowering, pattern, variants) && !mentions(lowering, handler, endings);
}

static bool inspects(const Lowering *lowering, const Syntax *node, Name variable) {
    bool is_tested = SYNTAX_IS(node, "match_expression") || SYNTAX_IS(node, "let_condition") ||
                     (SYNTAX_IS(node, "let_declaration") && SYNTAX_FIELD(node, "alternative"));
    SYNTAX_EACH (child, node) {
        const Syntax *used = SYNTAX_IS(child, "reference_expression") ? SYNTAX_FIELD(child, "value") : child;
        if (!SYNTAX_IS(used, "identifier") || lowering_text(lowering, used) != variable) {
            if (inspects(lowering, child, variable)) return true;
        } else if (is_tested ? child->field == NAME("value") && rust_recovers(lowering, node, NULL)
                   : SYNTAX_IS(child->next, ".") && child->next->next
                       ? rust_method_handles_error(lowering_text(lowering, child->next->next))
                       : SYNTAX_IS(node, "token_tree") && rust_recovers(lowering, node, NULL)) {
            return true;
        }
    }
    return false;
}

bool rust_inspects_later(const Lowering *lowering, const Syntax *first, Name variable) {
    enum { STATEMENTS_SEARCHED = 12 };
    for (int i = 0; first && i < STATEMENTS_SEARCHED; i++, first = first->next)
        if (inspects(lowering, first, variable)) return true;
    return false;
}
