// What the formats for CI services share. A service shows a file as it is on disk, where a notebook's cells have no
// lines of their own, so a finding in a notebook stands on the file's first line and its text names the cell.
#pragma once

#include "analyzer/report/report.h"

typedef struct {
    Position start, end;
    bool has_columns;
} Region;

Region region_of(Span span);
// The finding's message, label and help, joined by `separator`.
const char *annotation_text(Arena *arena, const Finding *finding, const char *separator);
// One for each finding, all different. Each is made of the path, the rule and the marked code without its white
// space, so it survives moved lines and reformatting; findings that agree in all three are numbered in order.
const char **fingerprints_of(Arena *arena, const Report *report);
// With %XX for each byte that `is_escaped` picks.
const char *percent_encoded(Arena *arena, const char *text, bool (*is_escaped)(char byte));
