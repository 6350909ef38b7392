#include "analyzer/report/describe.h"

#include <ctype.h>

// A longer one tells the reader nothing.
enum { LONGEST_FORMULA = 48 };

const char *describe_size(const Describer *describer, Size size) {
    Solver *solver = describer->solver;
    SizeList symbols = {0};
    size_collect_symbols(solver, size, &symbols);
    for (int i = 0; i < symbols.count; i++) {
        Text name = {.arena = solver->arena};
        if (!size_write(solver, symbols.items[i], &name))
            size_suggest_name(symbols.items[i], name_of(arena_format(solver->arena, "n%u", ++solver->letters)));
    }
    Text text = {.arena = describer->arena};
    size_write(solver, size, &text);
    return text.length > LONGEST_FORMULA ? "?" : text_string(&text);
}

const char *describe_shape(const Describer *describer, Shape shape) {
    bool is_julia = describer->language == LANGUAGE_JULIA;
    const char *separator = is_julia ? "×" : ", ";
    shape = shape_resolve(describer->solver, shape);
    Text text = {.arena = describer->arena};
    text_format(&text, "%s%s", is_julia ? "" : "[", shape.run ? "..." : "");
    for (int i = 0; i < shape.count; i++) {
        const Origin *origin = shape.dims[i].origin;
        text_add(&text, i || shape.run ? separator : "");
        if (origin && origin->role && !is_julia) text_format(&text, "%s=", origin->role);
        text_add(&text, describe_size(describer, shape.dims[i].size));
    }
    text_add(&text, !is_julia ? "]" : shape.run || shape.count > 1 ? "" : shape.count ? "-element" : "scalar");
    return text_string(&text);
}

static const char *describe_dtype(const Describer *describer, DType dtype) {
    char *name = arena_format(describer->arena, "%s", dtype_name(dtype));
    bool has_prefix = name[0] == 'u' || dtype == DTYPE_BFLOAT16;
    if (describer->language == LANGUAGE_RUST && dtype != DTYPE_BOOL && dtype < DTYPE_COMPLEX64)
        return arena_format(describer->arena, "%.*s%s", 1 + (dtype == DTYPE_BFLOAT16), name,
                            strpbrk(name, "123456789"));
    for (int i = 0; describer->language == LANGUAGE_JULIA && i <= has_prefix; i++)
        name[i] = (char)toupper((unsigned char)name[i]);
    return name;
}

const char *describe_tensor(const Describer *describer, const Node *node) {
    const char *dtype = node->dtype ? describe_dtype(describer, node->dtype) : "",
               *sizes = describe_shape(describer, node->shape);
    if (describer->language != LANGUAGE_JULIA) return arena_format(describer->arena, "%s%s", dtype, sizes);
    Shape shape = shape_resolve(describer->solver, node->shape);
    if (!shape.run && !shape.count) return arena_format(describer->arena, "a %s%sscalar", dtype, *dtype ? " " : "");
    const char *type = shape.run || shape.count > 2 ? "Array" : shape.count == 2 ? "Matrix" : "Vector";
    return arena_format(describer->arena, *dtype ? "%s %s{%s}" : "%s %s%s", sizes, type, dtype);
}

const char *describe_dtypes(const Describer *describer, int64_t mask) {
    static const struct {
        int first, last;
        const char *name;
    } families[] = {{DTYPE_UINT8, DTYPE_INT64, "integers"},
                    {DTYPE_FLOAT16, DTYPE_FLOAT64, "floats"},
                    {DTYPE_COMPLEX64, DTYPE_COMPLEX128, "complex numbers"}};
    Text text = {.arena = describer->arena};
    for (int i = 0; i < COUNT_OF(families); i++) {
        int64_t family = (2 << families[i].last) - (1 << families[i].first);
        if ((mask & family) != family) continue;
        text_format(&text, "%s%s", text.length ? " or " : "", families[i].name);
        mask &= ~family;
    }
    for (DType dtype = DTYPE_COUNT - 1; dtype > DTYPE_UNKNOWN; dtype--)
        if (mask >> dtype & 1) text_format(&text, "%s%s", text.length ? " or " : "", describe_dtype(describer, dtype));
    return text_string(&text);
}

const char *describe_place(const Describer *describer, Span span) {
    Position position = source_position(span.source, span.start);
    if (position.cell)
        return arena_format(describer->arena, "%s cell %d line %d", span.source->path, position.cell, position.line);
    return arena_format(describer->arena, "%s:%d", span.source->path, position.line);
}

SeenShape describe_seen(const Describer *describer, Span span, const char *name, const Node *node) {
    Shape shape = shape_resolve(describer->solver, node->shape);
    SeenSize *sizes = ARENA_ARRAY(describer->arena, SeenSize, shape.count + 1);
    int count = 0;
    if (shape.run) sizes[count++].kind = SEEN_RUN;
    for (int i = 0; i < shape.count; i++) {
        Size size = size_resolve(describer->solver, shape.dims[i].size);
        Text text = {.arena = describer->arena};
        if (size_is_constant(size))
            sizes[count++] = (SeenSize){SEEN_NUMBER, size_value(size), NULL};
        else if (size_write(describer->solver, size, &text) && text.length <= LONGEST_FORMULA)
            sizes[count++] = (SeenSize){SEEN_SYMBOLIC, 0, text_string(&text)};
        else
            sizes[count++].kind = SEEN_UNKNOWN;
    }
    return (SeenShape){span, name, sizes, count, dtype_name(node->dtype)};
}
