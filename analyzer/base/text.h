// A string that grows in an arena. Start one with `Text text = {.arena = arena}`.
#pragma once

#include "analyzer/base/arena.h"

typedef struct {
    Arena *arena;
    char *data;
    size_t length, capacity;
} Text;

void text_append(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_format(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

static inline const char *text_string(const Text *text) { return text->data ? text->data : ""; }
