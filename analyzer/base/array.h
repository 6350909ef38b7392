// A growable array in an arena. A zeroed one is empty. Growing moves the items, so hold indices, not pointers.
#pragma once

#include "analyzer/base/arena.h"

#include <string.h>

#define Array(Type)                                                                                                    \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        int count, capacity;                                                                                           \
    }

static inline void *array_room(Arena *arena, void *items, int count, int *capacity, size_t item_size) {
    if (count < *capacity) return items;
    *capacity = count ? count * 2 : 4;
    void *grown = arena_alloc(arena, item_size * (size_t)*capacity);
    return count ? memcpy(grown, items, item_size * (size_t)count) : grown;
}

// The item is evaluated first, so computing it may itself push to the array.
#define ARRAY_PUSH(arena, array, ...)                                                                                  \
    do {                                                                                                               \
        __typeof__(*(array)->items) pushed_ = (__VA_ARGS__);                                                           \
        (array)->items =                                                                                               \
            array_room(arena, (void *)(array)->items, (array)->count, &(array)->capacity, sizeof pushed_);             \
        (array)->items[(array)->count++] = pushed_;                                                                    \
    } while (0)
