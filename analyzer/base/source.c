#include "analyzer/base/source.h"

#include "analyzer/base/text.h"

#include <ctype.h>
#include <string.h>

static bool continues_character(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }

Position source_position(const Source *source, uint32_t offset) {
    Position position = {0, 1, 1};
    const char *line = source->text;
    for (int i = 0; i < source->cell_count && source->cells[i].start <= offset; i++) {
        position.cell = source->cells[i].number;
        line = source->text + source->cells[i].start;
    }
    const char *end = source->text + offset;
    for (const char *next; (next = memchr(line, '\n', (size_t)(end - line))); line = next + 1) position.line++;
    for (; line < end; line++) position.column += !continues_character(*line);
    return position;
}

char *span_excerpt(Arena *arena, Span span, size_t limit) {
    Text text = {.arena = arena};
    bool after_space = false;
    for (uint32_t at = span.start; at < span.end; at++) {
        const char *byte = &span.source->text[at];
        if (text.length >= limit && !continues_character(*byte)) {
            text_add(&text, "...");
            break;
        }
        bool is_space = isspace((unsigned char)*byte);
        if (!is_space && after_space && text.length && text.data[text.length - 1] != '(' && *byte != ')')
            text_add(&text, " ");
        if (!is_space) text_append(&text, byte, 1);
        after_space = is_space;
    }
    return arena_string(arena, text_string(&text), text.length);
}
