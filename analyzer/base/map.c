#include "analyzer/base/map.h"

#include <stdint.h>

enum { LARGEST_SCANNED = 8 };

// The slot that holds the key's position plus one, or the empty slot where it belongs.
static int *index_slot(const Map *map, const void *key) {
    size_t mask = (size_t)map->entries.capacity * 2 - 1;
    size_t at = (size_t)(((uint64_t)(uintptr_t)key * 0x9E3779B97F4A7C15U) >> 32) & mask;
    while (map->index[at] && map->entries.items[map->index[at] - 1].key != key) at = (at + 1) & mask;
    return &map->index[at];
}

static int position_of(const Map *map, const void *key) {
    if (map->index) return *index_slot(map, key) - 1;
    for (int i = 0; i < map->entries.count; i++)
        if (map->entries.items[i].key == key) return i;
    return -1;
}

void *map_get(const Map *map, const void *key) {
    int position = position_of(map, key);
    return position < 0 ? NULL : map->entries.items[position].value;
}

void map_put(Arena *arena, Map *map, const void *key, void *value) {
    int position = position_of(map, key);
    if (position >= 0) {
        map->entries.items[position].value = value;
        return;
    }
    int first_unindexed = map->entries.count == map->entries.capacity ? 0 : map->entries.count;
    ARRAY_PUSH(arena, &map->entries, (MapEntry){key, value});
    if (map->entries.capacity <= LARGEST_SCANNED) return;
    if (first_unindexed == 0) map->index = ARENA_ARRAY(arena, int, map->entries.capacity * 2);
    for (int i = first_unindexed; i < map->entries.count; i++) *index_slot(map, map->entries.items[i].key) = i + 1;
}
