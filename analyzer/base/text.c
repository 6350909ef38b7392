#include "analyzer/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Lengthens the text by `length` bytes, and returns where they go.
static char *extend(Text *text, size_t length) {
    if (text->length + length >= text->capacity) {
        text->capacity = (text->length + length) * 2 + 32;
        text->data = memcpy(arena_alloc(text->arena, text->capacity), text_string(text), text->length);
    }
    text->length += length;
    text->data[text->length] = '\0';
    return text->data + text->length - length;
}

void text_append(Text *text, const char *bytes, size_t length) {
    if (length) memcpy(extend(text, length), bytes, length);
}

void text_add(Text *text, const char *string) { text_append(text, string, strlen(string)); }

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(extend(text, length), length + 1, format, arguments);
    va_end(arguments);
}
