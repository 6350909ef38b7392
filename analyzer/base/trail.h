// The undo trail, shared by the heap and the solver, so that what one arm of a branch learns stays in that arm.
//
// All mutable analysis state lives in cells of CELL_SIZE bytes, which are written only through trail_write. The
// clock dates cells: one born after a fork belongs to a single arm, and has nothing to be joined with.
#pragma once

#include "analyzer/base/array.h"

#include <stdint.h>

enum { CELL_SIZE = 24 };

typedef enum { CELL_VALUE, CELL_FACT } CellKind;

typedef struct {
    void *cell;
    uint32_t birth;
    CellKind kind;
    _Alignas(8) char content[CELL_SIZE];
} TrailEntry;

typedef struct {
    Arena *arena;
    Array(TrailEntry) entries; // each holds what its cell had before
    uint32_t clock;
    uint64_t fact_version; // changes whenever a fact does, so results derived from facts can be cached
} Trail;

static inline void trail_write(Trail *trail, void *cell, const void *content, CellKind kind, uint32_t birth) {
    TrailEntry entry = {.cell = cell, .birth = birth, .kind = kind};
    memcpy(entry.content, cell, CELL_SIZE);
    ARRAY_PUSH(trail->arena, &trail->entries, entry);
    memmove(cell, content, CELL_SIZE);
    trail->fact_version += kind == CELL_FACT;
}

static inline int trail_mark(const Trail *trail) { return trail->entries.count; }

static inline void trail_undo(Trail *trail, int mark) {
    while (trail->entries.count > mark) {
        const TrailEntry *entry = &trail->entries.items[--trail->entries.count];
        memcpy(entry->cell, entry->content, CELL_SIZE);
        trail->fact_version += entry->kind == CELL_FACT;
    }
}
