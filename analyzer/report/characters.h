// Bytes of any origin as characters. They are read as UTF-8, whatever the user's locale is.
#pragma once

#include <stddef.h>
#include <wchar.h>

#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

typedef struct {
    wint_t code;   // WEOF for a byte that is not valid UTF-8
    size_t length; // in bytes; at least 1
    int width;     // in a terminal's columns; -1 for what must not be printed
} Character;

// The character that a terminated text starts with.
Character character_at(const char *text);
