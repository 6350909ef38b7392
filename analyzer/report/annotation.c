#include "analyzer/report/annotation.h"

#include "analyzer/base/map.h"
#include "analyzer/base/name.h"
#include "analyzer/base/text.h"

#include <ctype.h>
#include <inttypes.h>

Region region_of(Span span) {
    if (span.source->cell_count) return (Region){{.line = 1}, {.line = 1}};
    return (Region){source_position(span.source, span.start), source_position(span.source, span.end), true};
}

const char *annotation_text(Arena *arena, const Finding *finding, const char *separator) {
    Text text = {.arena = arena};
    Position position = source_position(finding->span.source, finding->span.start);
    if (position.cell) text_format(&text, "cell %d, line %d: ", position.cell, position.line);
    text_add(&text, finding->message);
    if (finding->label) text_format(&text, "%s%s", separator, finding->label);
    if (finding->help) text_format(&text, "%shelp: %s", separator, finding->help);
    return text_string(&text);
}

static Name identity_of(Arena *arena, const Finding *finding) {
    Span span = finding->span;
    Text text = {.arena = arena};
    text_format(&text, "%s\n%s\n", span.source->path, finding->rule);
    for (const char *at = span.source->text + span.start; at < span.source->text + span.end; at++)
        if (!isspace((unsigned char)*at)) text_append(&text, at, 1);
    return name_of(arena_format(arena, "%016" PRIx64, hash_bytes(text.data, text.length)));
}

const char **fingerprints_of(Arena *arena, const Report *report) {
    const char **fingerprints = ARENA_ARRAY(arena, const char *, report->findings.count + 1);
    Map counts = {0};
    for (int i = 0; i < report->findings.count; i++) {
        Name identity = identity_of(arena, &report->findings.items[i]);
        int *count = map_get(&counts, identity);
        if (!count) map_put(arena, &counts, identity, count = ARENA_NEW(arena, int));
        fingerprints[i] = arena_format(arena, "%s:%d", identity, ++*count);
    }
    return fingerprints;
}

const char *percent_encoded(Arena *arena, const char *text, bool (*is_escaped)(char byte)) {
    Text encoded = {.arena = arena};
    for (; *text; text++) text_format(&encoded, is_escaped(*text) ? "%%%02X" : "%c", (unsigned char)*text);
    return text_string(&encoded);
}
