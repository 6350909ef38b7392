// What each rule means. The one source is docs/findings.md, which the build embeds: a rule's section starts with
// "## rule", and its next line is the summary.
#pragma once

#include "analyzer/base/array.h"

typedef struct {
    const char *rule, *summary;
    const char *text; // the whole section from the summary on, ending with one newline
} Explanation;

typedef Array(Explanation) Explanations;

// In the order of the page.
Explanations explanations_read(Arena *arena);
