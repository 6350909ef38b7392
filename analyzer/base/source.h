// Source text, and places in it. A Source is immutable and may be shared between threads.
#pragma once

#include "analyzer/base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { LANGUAGE_PYTHON, LANGUAGE_JULIA, LANGUAGE_RUST, LANGUAGE_COUNT } LanguageId;

// A notebook's code cells are joined into one text; this is where one of them begins.
typedef struct {
    uint32_t start;
    int number; // from 1, counting every cell
} Cell;

typedef struct {
    const char *path;      // as shown to the user: relative to the working directory
    const char *real_path; // absolute and interned; imports are resolved from it
    const char *text;      // terminated, without a byte order mark
    uint32_t length;
    LanguageId language;
    bool is_rule; // the body of a rule, not the user's code
    const Cell *cells;
    int cell_count;
} Source;

// Bytes [start, end) of a source. A span with no source is nowhere.
typedef struct {
    const Source *source;
    uint32_t start, end;
} Span;

// All count from 1; columns count characters. `cell` is 0 outside notebooks, and lines restart in each cell.
typedef struct {
    int cell, line, column;
} Position;

Position source_position(const Source *source, uint32_t offset);
// The span's text on one line, cut short with "..." beyond `limit` bytes.
char *span_excerpt(Arena *arena, Span span, size_t limit);
