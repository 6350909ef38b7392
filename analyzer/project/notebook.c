#include "analyzer/project/notebook.h"

#include "analyzer/base/array.h"
#include "analyzer/project/magics.h"

#include <jansson.h>
#include <strings.h>

const char NOTEBOOK_IN_OTHER_LANGUAGE[] = "the notebook's kernel is neither Python nor Julia";

static const char *string_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

// A notebook that was never run may name no kernel; Jupyter then opens it as Python.
static LanguageId kernel_language(const json_t *metadata) {
    const char *name = string_at(json_object_get(metadata, "kernelspec"), "language");
    if (!name) name = string_at(json_object_get(metadata, "language_info"), "name");
    if (!name || !*name || strcasestr(name, "python")) return LANGUAGE_PYTHON;
    return strcasecmp(name, "julia") ? LANGUAGE_COUNT : LANGUAGE_JULIA;
}

static void add_piece(Text *code, const json_t *piece) {
    for (const char *at = json_string_value(piece); at && *at; at++)
        if (*at != '\r') text_append(code, at, 1);
}

// A cell's source is a string, or a list of strings. The result ends with a newline.
static const char *cell_code(Arena *arena, const json_t *cell) {
    const json_t *source = json_object_get(cell, "source");
    Text code = {.arena = arena};
    add_piece(&code, source);
    for (size_t i = 0; i < json_array_size(source); i++) add_piece(&code, json_array_get(source, i));
    text_add(&code, "\n");
    return text_string(&code);
}

static Source *join_cells(Arena *arena, const json_t *cells, LanguageId language) {
    Arena scratch = {0};
    Text text = {.arena = &scratch};
    Array(Cell) starts = {0};
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const json_t *cell = json_array_get(cells, i);
        const char *type = string_at(cell, "cell_type");
        if (!type || strcmp(type, "code") != 0) continue;
        ARRAY_PUSH(arena, &starts, (Cell){(uint32_t)text.length, (int)i + 1});
        (language == LANGUAGE_JULIA ? add_julia_cell : add_python_cell)(&text, cell_code(&scratch, cell));
    }
    Source *source = ARENA_NEW(arena, Source);
    *source = (Source){.text = arena_string(arena, text_string(&text), text.length),
                       .length = (uint32_t)text.length,
                       .language = language,
                       .cells = starts.items,
                       .cell_count = starts.count};
    arena_free(&scratch);
    return source;
}

Source *notebook_source(Arena *arena, const char *json, const char **problem) {
    json_error_t error;
    json_t *notebook = json_loads(json, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &error);
    const json_t *cells = json_object_get(notebook, "cells");
    LanguageId language = kernel_language(json_object_get(notebook, "metadata"));
    Source *source = NULL;
    if (!notebook)
        *problem = arena_format(arena, "not a notebook: invalid JSON at line %d: %s", error.line, error.text);
    else if (!json_is_array(cells))
        *problem = "not a notebook in format 4: it has no list of cells";
    else if (language == LANGUAGE_COUNT)
        *problem = NOTEBOOK_IN_OTHER_LANGUAGE;
    else
        source = join_cells(arena, cells, language);
    json_decref(notebook);
    return source;
}
