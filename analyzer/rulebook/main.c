// The build's rule packer: pack_rules OUTPUT.c RULES.yaml...
#include "analyzer/base/map.h"
#include "analyzer/base/name.h"
#include "analyzer/base/text.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <yaml.h>

typedef struct {
    Name name;
    int rule;
} Row;

typedef struct {
    Arena arena;
    FILE *output;
    const char *file;
    yaml_document_t document;
    Map rows; // name -> Row
    int rule_count;
} Packer;

typedef enum {
    KEY_ALSO,
    KEY_CALL,
    KEY_PROPERTY,
    KEY_BODY,
    KEY_EXTENDS,
    KEY_CLASS,
    KEY_VALUE,
    KEY_EACH,
    KEY_EXAMPLES,
    KEY_COUNT
} Key;
static const char *const key_names[KEY_COUNT] = {"also",  "call",  "property", "body",    "extends",
                                                 "class", "value", "each",     "examples"};

static _Noreturn void refuse(const Packer *packer, yaml_mark_t at, const char *problem, const char *subject) {
    fprintf(stderr, "%s:%zu: %s%s\n", packer->file, at.line + 1, problem, subject);
    exit(1);
}

static const char *scalar(const Packer *packer, const yaml_node_t *node) {
    if (node->type != YAML_SCALAR_NODE) refuse(packer, node->start_mark, "expected text; quote it", "");
    return (const char *)node->data.scalar.value;
}

static yaml_node_t *node_at(Packer *packer, int index) { return yaml_document_get_node(&packer->document, index); }

static Row *row_for(Packer *packer, Name name) {
    Row *row = map_get(&packer->rows, name);
    if (!row)
        map_put(&packer->arena, &packer->rows, name, row = arena_copy(&packer->arena, &(Row){name, -1}, sizeof(Row)));
    return row;
}

static void add_name(Packer *packer, const char *name, yaml_mark_t at) {
    Row *row = row_for(packer, name_of(name));
    if (row->rule >= 0) refuse(packer, at, "a second rule for ", name);
    row->rule = packer->rule_count;
    for (const char *dot = name; (dot = strchr(dot, '.')); dot++)
        row_for(packer, name_intern(name, (size_t)(dot - name)));
}

// The node's text, with each $NAME replaced by the word of `each` that the rule is being made for.
static const char *expanded(Packer *packer, const yaml_node_t *node, const char *word) {
    Text text = {.arena = &packer->arena};
    const char *rest = scalar(packer, node);
    for (const char *hole; word && (hole = strstr(rest, "$NAME")); rest = hole + strlen("$NAME"))
        text_format(&text, "%.*s%s", (int)(hole - rest), rest, word);
    text_add(&text, rest);
    return text_string(&text);
}

static void add_indented(Text *text, const char *lines) {
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        text_format(text, "    %.*s\n", (int)length, lines);
        lines += length + (lines[length] == '\n');
    }
}

static const char *python_of(Packer *packer, yaml_node_t *const keys[], const char *word, yaml_mark_t at) {
    Text text = {.arena = &packer->arena};
    const yaml_node_t *parameters = keys[KEY_CALL] ? keys[KEY_CALL] : keys[KEY_PROPERTY];
    if (keys[KEY_VALUE]) {
        text_format(&text, "rule = (%s)\n", expanded(packer, keys[KEY_VALUE], word));
    } else if (keys[KEY_CLASS] || keys[KEY_EXTENDS]) {
        text_format(&text, "class rule(%s):\n", keys[KEY_EXTENDS] ? expanded(packer, keys[KEY_EXTENDS], word) : "");
        add_indented(&text, keys[KEY_CLASS] ? expanded(packer, keys[KEY_CLASS], word) : "pass");
    } else if (parameters && keys[KEY_BODY]) {
        const char *body = expanded(packer, keys[KEY_BODY], word);
        text_format(&text, "def rule%s:\n", expanded(packer, parameters, word));
        bool is_block = keys[KEY_BODY]->data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
        add_indented(&text, is_block ? body : arena_format(&packer->arena, "return (%s)", body));
        if (keys[KEY_PROPERTY]) text_add(&text, "rule = property(rule)\n");
    } else {
        refuse(packer, at, "a rule needs `value`, `class`, `extends`, or `call` or `property` with `body`", "");
    }
    return text_string(&text);
}

static void write_literal(FILE *output, const char *text) {
    fputc('"', output);
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        fprintf(output, *byte < ' ' || *byte > '~' || strchr("\"\\?", *byte) ? "\\%03o" : "%c", *byte);
    fputs("\", ", output);
}

static yaml_node_item_t *items_of(const Packer *packer, const yaml_node_t *list, int *count) {
    if (list && list->type != YAML_SEQUENCE_NODE) refuse(packer, list->start_mark, "expected a list", "");
    *count = list ? (int)(list->data.sequence.items.top - list->data.sequence.items.start) : 0;
    return list ? list->data.sequence.items.start : NULL;
}

static void pack_rule(Packer *packer, const yaml_node_t *name, yaml_node_t *const keys[], const char *word) {
    int count;
    const yaml_node_item_t *aliases = items_of(packer, keys[KEY_ALSO], &count);
    add_name(packer, expanded(packer, name, word), name->start_mark);
    for (int i = 0; i < count; i++)
        add_name(packer, expanded(packer, node_at(packer, aliases[i]), word), name->start_mark);
    fputs("    {", packer->output);
    write_literal(packer->output, expanded(packer, name, word));
    write_literal(packer->output, packer->file);
    write_literal(packer->output, python_of(packer, keys, word, name->start_mark));
    fputs("0},\n", packer->output);
    packer->rule_count++;
}

static void pack_entry(Packer *packer, const yaml_node_t *name, const yaml_node_t *entry) {
    if (entry->type != YAML_MAPPING_NODE)
        refuse(packer, name->start_mark, "expected a mapping under ", scalar(packer, name));
    yaml_node_t *keys[KEY_COUNT] = {0};
    for (yaml_node_pair_t *pair = entry->data.mapping.pairs.start; pair < entry->data.mapping.pairs.top; pair++) {
        const yaml_node_t *key = node_at(packer, pair->key);
        int index = 0;
        while (index < KEY_COUNT && strcmp(key_names[index], scalar(packer, key)) != 0) index++;
        if (index == KEY_COUNT) refuse(packer, key->start_mark, "unknown key ", scalar(packer, key));
        keys[index] = node_at(packer, pair->value);
    }
    int count;
    const yaml_node_item_t *words = items_of(packer, keys[KEY_EACH], &count);
    if (!count) pack_rule(packer, name, keys, NULL);
    for (int i = 0; i < count; i++) pack_rule(packer, name, keys, scalar(packer, node_at(packer, words[i])));
}

static void pack_file(Packer *packer, const char *path) {
    packer->file = path;
    FILE *input = fopen(path, "rb");
    if (!input) refuse(packer, (yaml_mark_t){0}, "cannot be read", "");
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, input);
    if (!yaml_parser_load(&parser, &packer->document)) refuse(packer, parser.problem_mark, parser.problem, "");
    const yaml_node_t *root = yaml_document_get_root_node(&packer->document);
    if (!root || root->type != YAML_MAPPING_NODE) refuse(packer, (yaml_mark_t){0}, "expected a mapping of rules", "");
    for (yaml_node_pair_t *pair = root->data.mapping.pairs.start; pair < root->data.mapping.pairs.top; pair++)
        pack_entry(packer, node_at(packer, pair->key), node_at(packer, pair->value));
    yaml_document_delete(&packer->document);
    yaml_parser_delete(&parser);
    fclose(input);
}

static int compare_keys(const void *left, const void *right) {
    return strcmp(((const MapEntry *)left)->key, ((const MapEntry *)right)->key);
}

static void write_names(Packer *packer) {
    MapEntry *entries = packer->rows.entries.items;
    int count = packer->rows.entries.count;
    if (count) qsort(entries, (size_t)count, sizeof *entries, compare_keys);
    fputs("const RuleName packed_names[] = {\n", packer->output);
    for (int i = 0; i < count; i++) {
        fputs("    {", packer->output);
        write_literal(packer->output, entries[i].key);
        fprintf(packer->output, "%d},\n", ((const Row *)entries[i].value)->rule);
    }
    fprintf(packer->output, "};\nconst int packed_rule_count = %d, packed_name_count = %d;\n", packer->rule_count,
            count);
}

int main(int argc, char **argv) {
    static Packer packer;
    if (argc < 2) return 2;
    packer.file = argv[1];
    // A refused rule must not leave half a table for the next build to take as finished.
    const char *partial = arena_format(&packer.arena, "%s.partial", argv[1]);
    packer.output = fopen(partial, "w");
    if (!packer.output) refuse(&packer, (yaml_mark_t){0}, "cannot be written", "");
    fputs("#include \"analyzer/rulebook/rulebook.h\"\n\nRule packed_rules[] = {\n", packer.output);
    for (int i = 2; i < argc; i++) pack_file(&packer, argv[i]);
    fputs("};\n", packer.output);
    write_names(&packer);
    return fclose(packer.output) != 0 || rename(partial, argv[1]) != 0;
}
