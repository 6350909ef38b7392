// What of a Rust file is run: `main` and the tests; then each constructor of a model, followed by the model's
// `forward`; then each function that nothing reached. Arguments are made up from their types.
#include "analyzer/interp/rust/rust.h"

// Only `main` gets the whole budget, since a file may have hundreds of other entry points.
enum { LESSER_BUDGET = 3000000 };

typedef Array(Item *) ItemList;

typedef struct {
    Item *function;
    Item *forward; // of what the function builds, or NULL
} Entry;

static void add_functions(Interp *interp, const Space *space, ItemList *functions) {
    for (int i = 0; i < space->all.count; i++) {
        Item *item = space->all.items[i];
        if (item_is(item, RUST_FUNCTION) && item_part(item, ITEM_BODY) && !rust_has_word(item, NAME("should_panic")))
            ARRAY_PUSH(interp->arena, functions, item);
        bool has_functions = item_is(item, RUST_IMPL) || item_is(item, RUST_MODULE);
        if (has_functions && item_part(item, ITEM_MEMBERS))
            add_functions(interp, rust_inner_space(interp, item), functions);
    }
}

static bool is_start(const Item *function) {
    return !function->owner && (function->node->name == NAME("main") || rust_has_word(function, NAME("test")));
}

static Name last_name(const Ir *type) { return is_special(type, RUST_PATH) ? type->name : NULL; }

// The name of the type that the function returns, as it is written.
static Name built_by(const Item *function) {
    const Ir *type = item_part(function, ITEM_TYPE), *parameters = item_part(function, ITEM_PARAMETERS);
    if (last_name(type) == NAME("Result") && type->count > 1) type = type->children[1];
    Name name = last_name(type) == NAME("Self") && function->owner ? function->owner->node->name : last_name(type);
    bool changes_one = parameters->count && last_name(parameters->children[0]) == NAME("Self") && function->owner &&
                       function->owner->node->name == name;
    return changes_one ? NULL : name;
}

static bool is_forward_of(const Item *function, Name type) {
    const Ir *parameters = item_part(function, ITEM_PARAMETERS);
    return function->owner && function->owner->node->name == type && parameters->count &&
           last_name(parameters->children[0]) == NAME("Self") &&
           !strncmp(function->node->name, "forward", strlen("forward"));
}

// Whether the function, or for a test its file, has one of the words of rust.TENSOR_WORDS.
static bool may_use_tensors(Interp *interp, const Item *function) {
    Span span = function->node->span;
    if (is_start(function)) span = (Span){span.source, 0, span.source->length};
    const Items *words = items_from(interp, library_value(interp, NAME("rust.TENSOR_WORDS")));
    for (int i = 0; i < words->count; i++) {
        Name word = words->values[i].string;
        if (memmem(span.source->text + span.start, span.end - span.start, word, strlen(word))) return true;
    }
    return false;
}

static void run_entry(Interp *interp, void *context) {
    const Entry *entry = context;
    if (entry->function->node->name != NAME("main")) {
        if (!entry->forward && !may_use_tensors(interp, entry->function)) return;
        interp->steps = MAX_STEPS - LESSER_BUDGET;
    }
    interp->runs_alone = !is_start(entry->function);
    Value result = rust_call(interp, (Meaning){entry->function}, &(Arguments){0});
    if (!entry->forward || result.kind != VALUE_OBJECT || interp->flow != FLOW_NORMAL) return;
    Meaning forward = rust_method(interp, &result, entry->forward->node->name);
    if (forward.item == entry->forward) rust_call(interp, forward, ARGUMENTS(result));
}

static void prepare(Interp *interp, void *context) {
    (void)context;
    rust_add_natives(interp);
}

void rust_run_entry_points(Interp *interp, Module *module) {
    ItemList functions = {0};
    add_functions(interp, rust_file_space(interp, ARENA_NEW(interp->arena, Program), module), &functions);
    interp_enter(interp, module, true, prepare, NULL);
    for (int i = 0; i < functions.count; i++)
        if (is_start(functions.items[i])) interp_enter(interp, module, false, run_entry, &(Entry){functions.items[i]});
    for (int i = 0; i < functions.count; i++) {
        Name built = built_by(functions.items[i]);
        for (int j = 0; built && j < functions.count; j++)
            if (is_forward_of(functions.items[j], built))
                interp_enter(interp, module, false, run_entry, &(Entry){functions.items[i], functions.items[j]});
    }
    for (int i = 0; i < functions.count; i++)
        if (!map_get(&interp->entered, item_part(functions.items[i], ITEM_BODY)))
            interp_enter(interp, module, false, run_entry, &(Entry){functions.items[i]});
}
