#include "analyzer/rulebook/rulebook.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static int compare_with_name(const void *name, const void *row) { return strcmp(name, ((const RuleName *)row)->name); }

static const RuleName *find_name(const char *name) {
    return bsearch(name, packed_names, (size_t)packed_name_count, sizeof(RuleName), compare_with_name);
}

Rule *rulebook_find(const char *name) {
    const RuleName *row = find_name(name);
    return row && row->rule >= 0 ? &packed_rules[row->rule] : NULL;
}

bool rulebook_has_prefix(const char *name) { return find_name(name); }

bool rulebook_names_tensor_library(const char *text) {
    size_t length = strlen(text);
    for (int i = 0; i < packed_name_count; i++) {
        const char *name = packed_names[i].name, *dot = strchr(name, '.');
        if (dot && !strcmp(dot, "._tensor") && memmem(text, length, name, (size_t)(dot - name))) return true;
    }
    return false;
}

const Unit *rulebook_unit(Rule *rule) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static Arena arena;
    if (rule->unit) return rule->unit;
    pthread_mutex_lock(&lock);
    if (!rule->unit) {
        Source *source = ARENA_NEW(&arena, Source);
        *source =
            (Source){.path = rule->name, .text = rule->text, .length = (uint32_t)strlen(rule->text), .is_rule = true};
        rule->unit = front_lower(&arena, source);
    }
    pthread_mutex_unlock(&lock);
    return rule->unit;
}
