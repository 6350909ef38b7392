// Numbers without a suffix. A float is f64 unless something asks for f32, and nothing can if it is used only once.
#include "analyzer/front/rust/lower.h"

bool rust_is_bare(const Ir *node) {
    if (!node) return false;
    if (is_special(node, RUST_CALL) && node->children[1]->kind == IR_RULE)
        return node->children[1]->name == NAME("rust.repeated") && rust_is_bare(node->children[2]);
    if (node->kind != IR_LIST && node->kind != IR_UNARY && !is_special(node, RUST_BORROW))
        return node->kind == IR_REAL || node->kind == IR_INTEGER || is_special(node, RUST_BARE);
    for (int i = 0; i < node->count; i++)
        if (!rust_is_bare(node->children[i])) return false;
    return node->count;
}

typedef struct {
    Name variable;
    const Syntax *last;
    int count;
} Uses;

// Taking its length says nothing of its elements.
static void find_uses(const Lowering *lowering, const Syntax *node, Uses *uses) {
    for (; node && uses->count < 2; node = node->next) {
        bool is_use = SYNTAX_IS(node, "identifier") && lowering_text(lowering, node) == uses->variable;
        if (is_use && !(SYNTAX_IS(node->next, ".") && lowering_text(lowering, node->next->next) == NAME("len"))) {
            uses->last = node;
            uses->count++;
        }
        find_uses(lowering, node->first, uses);
    }
}

void rust_note_bare_use(Lowering *lowering, const Syntax *first, Name variable) {
    Uses uses = {variable};
    find_uses(lowering, first, &uses);
    if (uses.count == 1)
        map_put(lowering->scratch, &((RustContext *)lowering->language)->bare_uses, uses.last, (void *)uses.last);
}
