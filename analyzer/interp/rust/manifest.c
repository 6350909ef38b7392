// What Cargo.toml says of a dependency: where it lies, or its version.
#include "analyzer/interp/intrinsics/intrinsics.h"
#include "analyzer/interp/rust/rust.h"

#include <stdlib.h>

typedef struct {
    const char *folder;
    Value document;
} Manifest;

// Moves to the nearest manifest in a folder above this one. False when there is none.
static bool next_manifest(Interp *interp, const Source *from, Manifest *manifest) {
    for (const char *slash; (slash = strrchr(manifest->folder, '/'));) {
        manifest->folder = arena_string(interp->arena, manifest->folder, (size_t)(slash - manifest->folder));
        if (!interp->host->is_in_project(interp->host, from, manifest->folder)) return false;
        const Source *file =
            interp->host->read_data(interp->host, arena_format(interp->arena, "%s/Cargo.toml", manifest->folder));
        if (file) manifest->document = toml_document(interp, file);
        if (file) return true;
    }
    return false;
}

// In a crate's name, `-` stands for `_`.
static bool is_named(Value text, const char *name) {
    const char *letter = text.kind == VALUE_STRING ? text.string : NULL;
    for (; letter && *name && (*letter == *name || (*letter == '-' && *name == '_')); name++) letter++;
    return letter && !*letter && !*name;
}

// Absent if the table lacks the key, or is no table.
static Value entry_of(Value table, const char *key) {
    for (int i = 0; table.kind == VALUE_DICT && i < items_of(table)->count; i++)
        if (is_named(items_of(table)->keys[i], key)) return items_of(table)->values[i];
    return ABSENT;
}

// A text of the dependency's entry, or NULL. An entry that is only a text is its version.
static Name dependency_text(const Manifest *manifest, Name crate, const char *key) {
    const Value tables[] = {entry_of(entry_of(manifest->document, "workspace"), "dependencies"),
                            entry_of(manifest->document, "dependencies"),
                            entry_of(manifest->document, "dev_dependencies")};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        Value entry = entry_of(tables[i], crate);
        if (entry.kind != VALUE_STRING || strcmp(key, "version") != 0) entry = entry_of(entry, key);
        if (entry.kind == VALUE_STRING) return entry.string;
    }
    return NULL;
}

static const Unit *find_library(Interp *interp, const Source *from, Name name) {
    for (Manifest manifest = {from->real_path}; next_manifest(interp, from, &manifest);) {
        bool is_own = is_named(entry_of(entry_of(manifest.document, "package"), "name"), name);
        const char *path = is_own ? "." : dependency_text(&manifest, name, "path");
        if (path)
            return interp->host->load(interp->host,
                                      arena_format(interp->arena, "%s/%s/src/lib.rs", manifest.folder, path));
    }
    return NULL;
}

Space *rust_local_crate(Interp *interp, Space *from, Name name) {
    Program *program = from->program;
    void *known = map_get(&program->crates, name);
    if (!known) {
        const Unit *unit = find_library(interp, from->module->unit->source, name);
        known = unit ? (void *)rust_file_space(interp, program, module_for(interp, unit)) : program;
        map_put(interp->arena, &program->crates, name, known);
    }
    return known == program ? NULL : known;
}

Name rust_package_path(Interp *interp, const Source *from, Name path) {
    Manifest manifest = {from->real_path};
    if (*path == '/' || !next_manifest(interp, from, &manifest)) return path;
    return name_of(arena_format(interp->arena, "%s/%s", manifest.folder, path));
}

Value rust_crate_version(Interp *interp, const Source *from, Name crate) {
    for (Manifest manifest = {from->real_path}; next_manifest(interp, from, &manifest);) {
        const char *version = dependency_text(&manifest, crate, "version");
        if (!version) continue;
        char *end;
        long major = strtol(version + strspn(version, "=^~ "), &end, 10);
        if (*end != '.') return UNKNOWN;
        return sequence_of(interp, VALUE_TUPLE,
                           (Value[]){value_int((int)major), value_int((int)strtol(end + 1, NULL, 10))}, 2);
    }
    return UNKNOWN;
}
