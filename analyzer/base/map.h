// A map from pointers, such as interned names, to pointers. It keeps the order of insertion, so nothing that is
// read from it depends on addresses. A zeroed one is empty.
#pragma once

#include "analyzer/base/array.h"

typedef struct {
    const void *key;
    void *value;
} MapEntry;

typedef struct {
    Array(MapEntry) entries;
    int *index; // open addressing over twice the entries' capacity; small maps are scanned instead
} Map;

// NULL when the key is missing.
void *map_get(const Map *map, const void *key);
void map_put(Arena *arena, Map *map, const void *key, void *value);
