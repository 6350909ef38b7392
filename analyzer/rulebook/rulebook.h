// The rules under rules/, packed into the binary at build time (docs/rules.md has their format).
//
// Each rule is a piece of Python that binds the name `rule`. The table also lists every dotted prefix of a rule's
// name, so that `torch.nn` is known to lead somewhere.
#pragma once

#include "analyzer/front/front.h"

typedef struct {
    const char *name;
    const char *file;
    const char *text;
    _Atomic(const Unit *) unit;
} Rule;

typedef struct {
    const char *name;
    int rule; // index into packed_rules, or -1 for a mere prefix
} RuleName;

extern Rule packed_rules[];
extern const RuleName packed_names[]; // sorted
extern const int packed_rule_count, packed_name_count;

// NULL when no rule has this name or alias.
Rule *rulebook_find(const char *name);
bool rulebook_has_prefix(const char *name);
// Whether the text holds the name of a library that has a `_tensor` rule.
bool rulebook_names_tensor_library(const char *text);
// Lowers the rule on first use. The unit lives as long as the process.
const Unit *rulebook_unit(Rule *rule);
