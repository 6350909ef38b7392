#include "analyzer/report/characters.h"

#include <locale.h>
#include <pthread.h>
#include <stdbool.h>
#include <string.h>

enum { LONGEST_SEQUENCE = 4, LAST_CODE_POINT = 0x10FFFF };

static locale_t utf8;

static void load_locale(void) { utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL); }

// These reorder the text around them, so a line could be made to read as another.
static bool overrides_direction(wchar_t code) {
    return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

Character character_at(const char *text) {
    if (*text >= ' ' && *text <= '~') return (Character){(wint_t)*text, 1, 1};
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_locale);
    locale_t previous = uselocale(utf8);
    wchar_t code = 0;
    size_t length = mbrtowc(&code, text, strnlen(text, LONGEST_SEQUENCE), &(mbstate_t){0});
    int width = overrides_direction(code) ? -1 : wcwidth(code);
    uselocale(previous);
    if (!length || length > LONGEST_SEQUENCE || code > LAST_CODE_POINT) return (Character){WEOF, 1, -1};
    return (Character){(wint_t)code, length, width};
}
