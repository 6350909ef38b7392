// Builds and writes a JSON document. Strings may hold any bytes: those that are not UTF-8 become U+FFFD.
#pragma once

#include <jansson.h>
#include <stdint.h>

// null for NULL.
json_t *string_json(const char *bytes);
void set_string(json_t *object, const char *key, const char *value);
void set_number(json_t *object, const char *key, int64_t value);
// Each returns the new member, which its container owns.
json_t *set_member(json_t *object, const char *key, json_t *member);
json_t *append_object(json_t *array);
// Writes one line, and frees the document.
void write_document(FILE *stream, json_t *document);
