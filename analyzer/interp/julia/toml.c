// Reads the part of TOML that settings use: tables, bare and quoted keys, one-line strings, numbers, booleans, arrays
// and inline tables. A document with anything else is Unknown as a whole.
#include "analyzer/interp/julia/julia.h"

#include <stdlib.h>

enum { MAX_DEPTH = 16, LONGEST_WORD = 64 };

typedef struct {
    Interp *interp;
    const char *at;
    int depth;
    bool has_failed;
} Reader;

static const char BARE[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

static Value fail(Reader *reader) {
    reader->has_failed = true;
    return UNKNOWN;
}

// Skips spaces, line ends and comments, and gives what follows.
static char peek(Reader *reader) {
    while (*(reader->at += strspn(reader->at, " \t\r\n")) == '#') reader->at += strcspn(reader->at, "\n");
    return *reader->at;
}

static bool accept(Reader *reader, char token) {
    bool is_there = peek(reader) == token;
    reader->at += is_there;
    return is_there;
}

static Value read_string(Reader *reader) {
    const char *start = reader->at + 1;
    size_t length = strcspn(start, *reader->at == '"' ? "\"\\\n" : "'\n");
    if (start[length] != *reader->at || (!length && start[1] == *reader->at)) return fail(reader);
    reader->at = start + length + 1;
    return value_string(name_intern(start, length));
}

static Value read_key(Reader *reader) {
    if (peek(reader) == '"' || peek(reader) == '\'') return read_string(reader);
    size_t length = strspn(reader->at, BARE);
    reader->at += length;
    return length ? value_string(name_intern(reader->at - length, length)) : fail(reader);
}

static Value subtable(Reader *reader, Value table, Value key) {
    Value inner = table_get(reader->interp, items_of(table), key);
    if (inner.kind == VALUE_DICT) return inner;
    inner = sequence_of(reader->interp, VALUE_DICT, NULL, 0);
    plain_set_index(reader->interp, table, key, inner);
    return inner;
}

// Follows all but the last part of a dotted key from `*table`, and gives the last.
static Value read_path(Reader *reader, Value *table) {
    Value key = read_key(reader);
    for (; !reader->has_failed && accept(reader, '.'); key = read_key(reader)) *table = subtable(reader, *table, key);
    return key;
}

// A number or a boolean. A date is Unknown.
static Value read_word(Reader *reader) {
    char word[LONGEST_WORD] = {0}, *end;
    size_t length = strcspn(reader->at, " \t\r\n,]}#"), kept = 0;
    if (!length || length >= LONGEST_WORD) return fail(reader);
    for (; length--; reader->at++)
        if (*reader->at != '_') word[kept++] = *reader->at;
    if (!strcmp(word, "true") || !strcmp(word, "false")) return value_bool(*word == 't');
    long long whole = strtoll(word, &end, 10);
    if (!*end) return whole > -UNBOUNDED && whole < UNBOUNDED ? value_int(whole) : UNKNOWN;
    double real = strtod(word, &end);
    return *end || strchr(word, 'x') ? UNKNOWN : real_with_type(value_real(real), NAME("float64"));
}

static Value read_value(Reader *reader);

static void read_entry(Reader *reader, Value table) {
    Value key = read_path(reader, &table), value = accept(reader, '=') ? read_value(reader) : fail(reader);
    if (!reader->has_failed) plain_set_index(reader->interp, table, key, value);
}

static Value read_value(Reader *reader) {
    char first = peek(reader);
    if (first == '"' || first == '\'') return read_string(reader);
    if (first != '[' && first != '{') return read_word(reader);
    if (++reader->depth > MAX_DEPTH) return fail(reader);
    Value container = sequence_of(reader->interp, first == '[' ? VALUE_LIST : VALUE_DICT, NULL, 0);
    for (reader->at++; !reader->has_failed && !accept(reader, first == '[' ? ']' : '}'); accept(reader, ',')) {
        if (first == '[')
            collect(reader->interp, container, read_value(reader));
        else
            read_entry(reader, container);
    }
    reader->depth--;
    return container;
}

Value toml_document(Interp *interp, const char *text) {
    Reader reader = {interp, text};
    Value root = sequence_of(interp, VALUE_DICT, NULL, 0), table = root;
    while (!reader.has_failed && peek(&reader)) {
        if (!accept(&reader, '[')) {
            read_entry(&reader, table);
            continue;
        }
        table = root;
        Value key = read_path(&reader, &table);
        table = !reader.has_failed && accept(&reader, ']') ? subtable(&reader, table, key) : fail(&reader);
    }
    return reader.has_failed ? unknown_new(interp, 0) : root;
}
