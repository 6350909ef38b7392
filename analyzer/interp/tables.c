// Dicts and sets: keys and values in the order of insertion. A key that is not known opens the table.
#include "analyzer/interp/state.h"

enum { KEY_MISSING = -1, KEY_UNDECIDED = -2 };

static bool is_known_key(Interp *interp, Value key) {
    int64_t number;
    if (key.kind == VALUE_TUPLE) {
        for (int i = 0; i < items_of(key)->count; i++)
            if (!has_steps_left(interp) || !is_known_key(interp, items_of(key)->values[i])) return false;
        return !items_of(key)->length;
    }
    if (is_whole(key)) return constant_from(interp, key, &number);
    return key.kind == VALUE_STRING ? key.string != NULL : key.kind == VALUE_REAL ? !isnan(key.real) : !is_unknown(key);
}

static int find_key(Interp *interp, const Items *table, Value key) {
    if (!is_known_key(interp, key)) return KEY_UNDECIDED;
    note_selection(interp, key);
    bool is_compared_by_value = is_number(key) || key.kind == VALUE_TUPLE;
    interp->steps += is_compared_by_value ? 2 * table->count : table->count / 32;
    for (int i = 0; i < table->count; i++) {
        Value other = table->keys[i];
        if (is_compared_by_value ? surely(interp, values_equal(interp, key, other))
                                 : other.kind == key.kind && other.object == key.object)
            return i;
    }
    return KEY_MISSING;
}

bool table_holds_integers(const Items *table) {
    for (int i = 0; i < table->count; i++)
        if (table->values[i].kind != VALUE_INT) return false;
    return !table->is_open || table->others_are_whole;
}

const Items *table_opened(bool holds_integers) {
    static const Items open[] = {{.is_open = true}, {.is_open = true, .others_are_whole = true}};
    return &open[holds_integers];
}

Value table_get(Interp *interp, const Items *table, Value key) {
    int at = find_key(interp, table, settle(interp, key));
    if (at >= 0) return settle(interp, table->values[at]);
    if (!table->is_open && (at == KEY_MISSING || !table->count)) return ABSENT;
    if (table_holds_integers(table)) return value_flagged(value_size(size_any(&interp->solver)), FLAG_MAYBE_ABSENT);
    return value_flagged(unknown_new(interp, key.flags | FLAG_ABOUT_TENSOR), FLAG_MAYBE_ABSENT);
}

const Items *table_with(Interp *interp, const Items *table, Value key, Value value) {
    key = settle(interp, key);
    int at = find_key(interp, table, key);
    if (at == KEY_UNDECIDED || table->count >= MAX_EXACT_ITEMS)
        return table_opened(table_holds_integers(table) && (value.kind == VALUE_INT || !value.kind));
    if (is_whole(key)) key.dim.size = size_resolve(&interp->solver, key.dim.size);
    if (at == KEY_MISSING) return value.kind == VALUE_ABSENT ? table : items_added(interp, table, key, value);
    size_t bytes = sizeof(Value) * (size_t)table->count;
    Items changed = {arena_copy(interp->arena, table->values, bytes), table->keys, table->count,
                     .is_open = table->is_open, .others_are_whole = table->others_are_whole};
    changed.values[at] = value;
    if (value.kind == VALUE_ABSENT) {
        changed.keys = arena_copy(interp->arena, table->keys, bytes);
        for (changed.count--; at < changed.count; at++) {
            changed.keys[at] = table->keys[at + 1];
            changed.values[at] = table->values[at + 1];
        }
    }
    interp->steps += table->count / 8;
    return arena_copy(interp->arena, &changed, sizeof changed);
}

const Items *table_keys(Interp *interp, const Items *table) {
    int sure = 0;
    for (int i = 0; i < table->count; i++) sure += !(table->values[i].flags & FLAG_MAYBE_ABSENT);
    return table->is_open || sure < table->count ? items_unknown(interp, sure)
                                                 : items_exact(interp, table->keys, table->count);
}

void collect(Interp *interp, Value container, Value item) {
    const Items *items = items_of(container);
    if (container.kind == VALUE_DICT) {
        const Items *pair = items_spelled_out(interp, items_from(interp, item));
        bool is_pair = pair && pair->count == 2;
        items = table_with(interp, items, is_pair ? pair->values[0] : UNKNOWN, is_pair ? pair->values[1] : UNKNOWN);
    } else {
        items =
            container.kind == VALUE_SET ? table_with(interp, items, item, NONE) : items_appended(interp, items, item);
    }
    container_set(interp, container, items);
}

void table_update(Interp *interp, Value table, Value from) {
    bool copies = from.kind == table.kind;
    if (copies && !items_of(table)->count && !items_of(table)->is_open) {
        container_set(interp, table, items_of(from));
        return;
    }
    const Items *source = copies ? items_of(from) : items_spelled_out(interp, items_from(interp, from));
    if (!source || source->is_open)
        container_set(interp, table,
                      table_opened(source && table_holds_integers(source) && table_holds_integers(items_of(table))));
    for (int i = 0; source && i < source->count; i++) {
        if (!copies) {
            collect(interp, table, source->values[i]);
            continue;
        }
        Value value = source->values[i];
        if (value.flags & FLAG_MAYBE_ABSENT)
            value = value_flagged(blur(interp, table_get(interp, items_of(table), source->keys[i]), value),
                                  FLAG_MAYBE_ABSENT);
        container_set(interp, table, table_with(interp, items_of(table), source->keys[i], value));
    }
}
