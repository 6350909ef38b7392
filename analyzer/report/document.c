#include "analyzer/report/document.h"

#include "analyzer/base/text.h"
#include "analyzer/report/characters.h"

// JSON holds only valid UTF-8, while paths and source text may hold any byte.
json_t *string_json(const char *bytes) {
    if (!bytes) return json_null();
    json_t *string = json_string(bytes);
    if (string) return string;
    Arena scratch = {0};
    Text valid = {.arena = &scratch};
    while (*bytes) {
        Character character = character_at(bytes);
        if (character.code == WEOF)
            text_add(&valid, REPLACEMENT_CHARACTER);
        else
            text_append(&valid, bytes, character.length);
        bytes += character.length;
    }
    string = json_string(text_string(&valid));
    arena_free(&scratch);
    return string;
}

void set_string(json_t *object, const char *key, const char *value) {
    json_object_set_new(object, key, string_json(value));
}

void set_number(json_t *object, const char *key, int64_t value) {
    json_object_set_new(object, key, json_integer(value));
}

json_t *set_member(json_t *object, const char *key, json_t *member) {
    json_object_set_new(object, key, member);
    return member;
}

json_t *append_object(json_t *array) {
    json_t *object = json_object();
    json_array_append_new(array, object);
    return object;
}

// ASCII only, so that no control character reaches a terminal this way either.
void write_document(FILE *stream, json_t *document) {
    json_dumpf(document, stream, JSON_ENSURE_ASCII);
    fputc('\n', stream);
    json_decref(document);
}
