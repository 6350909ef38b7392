// Interned strings. Two names are equal exactly when their pointers are. They are terminated, shared by all threads,
// and live as long as the process.
#pragma once

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

typedef const char *Name;

Name name_intern(const char *text, size_t length);
Name name_of(const char *text);
// "prefix.member"
Name name_join(const char *prefix, const char *member);
uint64_t hash_bytes(const void *data, size_t length);

// The name of a string literal, interned once at each place of use.
#define NAME(literal)                                                                                                  \
    __extension__({                                                                                                    \
        static _Atomic(Name) cached_;                                                                                  \
        name_cached(&cached_, "" literal);                                                                             \
    })

static inline Name name_cached(_Atomic(Name) *cache, const char *text) {
    Name name = atomic_load_explicit(cache, memory_order_acquire);
    if (!name) atomic_store_explicit(cache, name = name_of(text), memory_order_release);
    return name;
}
