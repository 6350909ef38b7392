// Valid Julia that the grammar cannot read is respelled, byte for byte, as something that it can. Nodes keep their
// places, and the text of a name is still read from the source.
#include "analyzer/front/julia/lower.h"

#include <ctype.h>

typedef struct {
    char *text;
    int brackets;  // open on this line
    int questions; // conditionals that wait for their colon
} Repair;

static bool is_word_byte(char byte) { return isalnum((unsigned char)byte) || byte == '_' || byte & 0x80; }

// `x[begin + 1]` is read as the start of a block.
static void repair_begin(const Repair *repair, char *at) {
    size_t length = strlen("begin");
    if (repair->brackets > 0 && !is_word_byte(at[-1]) && !strncmp(at, "begin", length) &&
        strchr("+-:,])", at[length + strspn(at + length, " ")]))
        *at = '_';
}

// `f(a,; b)` and `a, = pair`
static void repair_comma(char *at) {
    if (at[1 + strspn(at + 1, " \t\n")] == ';') *at = ' ';
    if (at[1] == ' ' && at[2] == '=' && at[3] == ' ') at[1] = '_';
}

// A range's colon must touch what comes before it.
static void repair_colon(Repair *repair, char *at) {
    if (at[-1] != ' ' || !isspace((unsigned char)at[1])) return;
    if (repair->questions) {
        repair->questions--;
        return;
    }
    char *gap = at;
    while (gap > repair->text && gap[-1] == ' ') gap--;
    if (gap == repair->text || !(is_word_byte(gap[-1]) || strchr(")]", gap[-1]))) return;
    *at = ' ';
    *gap = ':';
}

Parse parse_repaired(Lowering *lowering) {
    const Source *source = lowering->source;
    Repair repair = {arena_string(lowering->scratch, source->text, source->length)};
    for (char *at = repair.text + (source->length > 0); *at; at++) {
        repair.brackets = *at == '\n' ? 0 : repair.brackets + (*at == '[') - (*at == ']');
        repair.questions = *at == '\n' && at[-1] == '\n' ? 0 : repair.questions + (*at == '?' && at[-1] == ' ');
        if (*at == 'b') repair_begin(&repair, at);
        if (*at == ',') repair_comma(at);
        if (*at == ':') repair_colon(&repair, at);
    }
    return syntax_parse(lowering->scratch, LANGUAGE_JULIA, repair.text, source->length, 0);
}
