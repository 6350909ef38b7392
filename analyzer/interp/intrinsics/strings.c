// The few operations on text that the rest of `str` is written with.
#include "analyzer/interp/intrinsics/intrinsics.h"

#include <ctype.h>

static Name known_text(Value value) { return value.kind == VALUE_STRING ? value.string : NULL; }

static INTRINSIC(text_of) { return value_flagged(value_string(text_from(interp, ARGUMENT(0))), ARGUMENT(0).flags); }

static INTRINSIC(text_case) {
    Name string = known_text(ARGUMENT(0));
    if (!string) return value_string(NULL);
    char *changed = arena_string(interp->arena, string, strlen(string));
    for (char *letter = changed; *letter; letter++)
        *letter = (char)(native->code ? toupper((unsigned char)*letter) : tolower((unsigned char)*letter));
    return value_string(name_of(changed));
}

// At a separator, or with None at runs of white space, or with "" into letters.
static INTRINSIC(text_split) {
    static const char spaces[] = " \t\r\n";
    Name separator = known_text(ARGUMENT(1));
    const char *rest = known_text(ARGUMENT(0));
    if (!rest || (!separator && ARGUMENT(1).kind != VALUE_NONE))
        return container_new(interp, VALUE_LIST, items_unknown(interp, 1));
    const Items *parts = items_exact(interp, NULL, 0);
    for (bool more = true; more;) {
        if (!separator) rest += strspn(rest, spaces);
        if ((!separator || !*separator) && !*rest) break;
        const char *end = !separator ? rest + strcspn(rest, spaces) : *separator ? strstr(rest, separator) : rest + 1;
        while (end && ((unsigned char)*end & 0xC0) == 0x80) end++;
        more = end;
        parts =
            items_appended(interp, parts, value_string(name_intern(rest, end ? (size_t)(end - rest) : strlen(rest))));
        if (end) rest = end + (separator ? strlen(separator) : 0);
    }
    return container_new(interp, VALUE_LIST, parts);
}

static INTRINSIC(text_join) {
    Name separator = known_text(ARGUMENT(0));
    const Items *parts = items_spelled_out(interp, items_from(interp, ARGUMENT(1)));
    Text text = {.arena = interp->arena};
    uint32_t flags = 0;
    if (!separator || !parts) return value_string(NULL);
    for (int i = 0; i < parts->count; i++) {
        Name part = text_from(interp, parts->values[i]);
        if (!part) return value_string(NULL);
        flags |= parts->values[i].flags;
        text_format(&text, "%s%s", i ? separator : "", part);
    }
    return value_flagged(string_new(&text), flags);
}

const Native string_intrinsics[] = {
    {"text_of", 1, native_text_of},
    {"text_lower", 1, native_text_case},
    {"text_upper", 1, native_text_case, NULL, true},
    {"text_split", 1, native_text_split},
    {"text_join", 2, native_text_join},
    {0},
};
