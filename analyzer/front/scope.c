// Resolves names to slots; lowering.h says how.
#include "analyzer/front/lowering.h"

typedef struct {
    enum { BOUND_HERE, BOUND_OUTSIDE, BOUND_GLOBALLY } where;
    int slot;
} Binding;

FunctionInfo *scope_open(Lowering *lowering, ScopeKind kind, Name name) {
    Scope *scope = ARENA_NEW(lowering->scratch, Scope), *outer = lowering->scope;
    *scope = (Scope){.kind = kind, .outer = outer, .frame = kind == SCOPE_BLOCK ? outer->frame : scope};
    lowering->scope = scope;
    if (kind == SCOPE_BLOCK) return NULL;
    if (outer) outer->frame->function->has_closures = true;
    scope->function = ARENA_NEW(lowering->arena, FunctionInfo);
    scope->function->name = name;
    return scope->function;
}

static void bind(Lowering *lowering, Scope *scope, Name name, Binding binding) {
    map_put(lowering->scratch, &scope->slots, name, arena_copy(lowering->scratch, &binding, sizeof binding));
}

static int new_slot(Lowering *lowering, Scope *scope, Name name) {
    // A frame with more locals than a slot can number shares its last one among the rest.
    if (scope->frame->slot_names.count < UINT16_MAX) ARRAY_PUSH(lowering->scratch, &scope->frame->slot_names, name);
    return scope->frame->slot_names.count - 1;
}

void scope_declare(Lowering *lowering, Scope *scope, Name name) {
    if (map_get(&scope->slots, name)) return;
    bind(lowering, scope, name, (Binding){BOUND_HERE, new_slot(lowering, scope, scope == scope->frame ? name : NULL)});
}

void scope_send_outward(Lowering *lowering, Scope *scope, Name name, bool is_global) {
    bind(lowering, scope, name, (Binding){.where = is_global ? BOUND_GLOBALLY : BOUND_OUTSIDE});
}

Ir *ir_name(Lowering *lowering, const Syntax *at, Name name) {
    Ir *use = ir_leaf(lowering, IR_NAME, at, name);
    ARRAY_PUSH(lowering->scratch, &lowering->scope->uses, use);
    return use;
}

Ir *ir_temporary(Lowering *lowering, const Syntax *at) {
    Ir *temporary = ir_leaf(lowering, IR_NAME, at, NAME(""));
    temporary->slot = (uint16_t)new_slot(lowering, lowering->scope, NULL);
    return temporary;
}

static void resolve(Lowering *lowering, Scope *scope, Ir *use) {
    const Binding *binding = scope->kind == SCOPE_CLASS && use->depth ? NULL : map_get(&scope->slots, use->name);
    if (binding && binding->where == BOUND_HERE) {
        use->slot = (uint16_t)binding->slot;
    } else if (!scope->outer || (binding && binding->where == BOUND_GLOBALLY) || use->depth == DEPTH_GLOBAL - 1) {
        use->depth = DEPTH_GLOBAL;
    } else {
        use->depth += scope->kind != SCOPE_BLOCK;
        ARRAY_PUSH(lowering->scratch, &scope->outer->uses, use);
    }
}

void scope_close(Lowering *lowering) {
    Scope *scope = lowering->scope;
    for (int i = 0; i < scope->uses.count; i++) resolve(lowering, scope, scope->uses.items[i]);
    lowering->scope = scope->outer;
}

Ir *scope_close_function(Lowering *lowering, const Syntax *at, const Ir *body, IrList parameters) {
    Scope *scope = lowering->scope;
    scope_close(lowering);
    scope->function->slot_count = scope->slot_names.count;
    scope->function->slot_names =
        arena_copy(lowering->arena, scope->slot_names.items, sizeof(Name) * (size_t)scope->slot_names.count);
    IrList children = {0};
    ARRAY_PUSH(lowering->scratch, &children, body);
    for (int i = 0; i < parameters.count; i++) ARRAY_PUSH(lowering->scratch, &children, parameters.items[i]);
    Ir *function = ir_of_list(lowering, IR_FUNCTION, at, children);
    function->function = scope->function;
    return function;
}
