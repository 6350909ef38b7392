// The floor of the benchmark: tree-sitter parses each file named on standard input, and nothing else is done.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tree_sitter/api.h>

const TSLanguage *tree_sitter_python(void);
const TSLanguage *tree_sitter_julia(void);
const TSLanguage *tree_sitter_rust(void);

int main(void) {
    static char path[4096], text[8 << 20];
    TSParser *parser = ts_parser_new();
    while (fgets(path, sizeof path, stdin)) {
        path[strcspn(path, "\n")] = '\0';
        FILE *file = fopen(path, "rb");
        if (!file) return EXIT_FAILURE;
        size_t length = fread(text, 1, sizeof text, file);
        fclose(file);
        char last = path[strlen(path) - 1];
        ts_parser_set_language(parser, last == 'y'   ? tree_sitter_python()
                                       : last == 'l' ? tree_sitter_julia()
                                                     : tree_sitter_rust());
        ts_tree_delete(ts_parser_parse_string(parser, NULL, text, (uint32_t)length));
    }
    ts_parser_delete(parser);
    return EXIT_SUCCESS;
}
