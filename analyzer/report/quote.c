#include "analyzer/report/quote.h"

#include "analyzer/report/characters.h"

#include <ctype.h>
#include <string.h>

enum { LINES_AT_EACH_END = 2, CONTEXT_BYTES = 100, LONGEST_MARK_BYTES = 200 };

// Part of one line, and the part of that which the carets mark.
typedef struct {
    const char *start, *mark, *mark_end, *end;
    const char *before, *after; // "..." where the line was cut
} Window;

// A span that takes in a newline does not reach into the next line for that.
static uint32_t visible_end(Span span) {
    while (span.end > span.start && isspace((unsigned char)span.source->text[span.end - 1])) span.end--;
    return span.end;
}

int quote_margin(Span span) {
    int last = source_position(span.source, visible_end(span)).line;
    int first = source_position(span.source, span.start).line;
    return snprintf(NULL, 0, "%d", last > first ? last : first);
}

// The first boundary between characters that is `bytes` or more after `at`.
static const char *advance(const char *at, ptrdiff_t bytes) {
    for (const char *goal = at + bytes; at < goal;) at += character_at(at).length;
    return at;
}

static Window window_of(const char *line, const char *span_start, const char *span_end) {
    const char *end = strchrnul(line, '\n');
    Window window = {line, span_start, span_end < end ? span_end : end, end, "", ""};
    if (span_start < line) window.mark = line + strspn(line, " \t");
    if (window.mark - line > CONTEXT_BYTES) {
        window.start = advance(line, window.mark - line - CONTEXT_BYTES);
        window.before = "...";
    }
    if (window.mark_end - window.mark > LONGEST_MARK_BYTES)
        window.end = window.mark_end = advance(window.mark, LONGEST_MARK_BYTES);
    else if (end - window.mark_end > CONTEXT_BYTES)
        window.end = advance(window.mark_end, CONTEXT_BYTES);
    if (window.end < end) window.after = "...";
    return window;
}

static void print_line(Printer *printer, int margin, int number, const Window *window) {
    print(printer, STYLE_MARGIN, "%*d |", margin, number);
    if (window->end > window->start)
        print(printer, STYLE_PLAIN, " %s%.*s%s", window->before, (int)(window->end - window->start), window->start,
              window->after);
    end_line(printer);
}

static void print_carets(Printer *printer, int margin, const Window *window, Style style, const char *label) {
    int indent = (int)strlen(window->before) + printed_width(window->start, (size_t)(window->mark - window->start));
    int width =
        window->mark_end > window->mark ? printed_width(window->mark, (size_t)(window->mark_end - window->mark)) : 0;
    size_t count = width ? (size_t)width : 1;
    const char *carets = memset(arena_alloc(&printer->arena, count + 1), '^', count);
    print(printer, STYLE_MARGIN, "%*s |", margin, "");
    print(printer, STYLE_PLAIN, " %*s", indent, "");
    print(printer, style, "%s%s%s", carets, label ? " " : "", label ? label : "");
    end_line(printer);
}

void print_quote(Printer *printer, Span span, Style style, const char *label) {
    const char *text = span.source->text, *start = text + span.start, *end = text + visible_end(span);
    const char *line = start;
    while (line > text && line[-1] != '\n') line--;
    int margin = quote_margin(span), first = source_position(span.source, span.start).line, count = 1;
    for (const char *at = start; at < end; at++) count += *at == '\n';
    bool is_tall = count > 2 * LINES_AT_EACH_END + 1;

    print(printer, STYLE_MARGIN, "%*s |", margin, "");
    end_line(printer);
    for (int i = 0; i < count; i++, line = strchrnul(line, '\n') + 1) {
        if (!is_tall || i < LINES_AT_EACH_END || i >= count - LINES_AT_EACH_END) {
            Window window = window_of(line, start, end);
            bool is_last = i == count - 1;
            print_line(printer, margin, first + i, &window);
            if (is_last || window.mark < window.mark_end)
                print_carets(printer, margin, &window, style, is_last ? label : NULL);
        } else if (i == LINES_AT_EACH_END) {
            print(printer, STYLE_MARGIN, "...");
            end_line(printer);
        }
    }
}
