#include "analyzer/report/explanations.h"

extern const char FINDINGS_PAGE[];

static const char HEADING[] = "\n## ";

static const char *first_line(Arena *arena, const char *text) { return arena_string(arena, text, strcspn(text, "\n")); }

Explanations explanations_read(Arena *arena) {
    Explanations explanations = {0};
    for (const char *section = strstr(FINDINGS_PAGE, HEADING); section;) {
        const char *rule = section + strlen(HEADING), *text = strchrnul(rule, '\n') + 1;
        section = strstr(text, HEADING);
        ARRAY_PUSH(arena, &explanations,
                   (Explanation){first_line(arena, rule), first_line(arena, text),
                                 section ? arena_string(arena, text, (size_t)(section - text)) : text});
    }
    return explanations;
}
