// What Cargo.toml says of a dependency: where it lies, or its version.
#include "analyzer/interp/rust/rust.h"

#include <ctype.h>
#include <stdlib.h>

typedef struct {
    const char *folder, *text;
} Manifest;

// Moves to the nearest manifest in a folder above this one. False when there is none.
static bool next_manifest(Interp *interp, const Source *from, Manifest *manifest) {
    for (const char *slash; (slash = strrchr(manifest->folder, '/'));) {
        manifest->folder = arena_string(interp->arena, manifest->folder, (size_t)(slash - manifest->folder));
        if (!interp->host->is_in_project(interp->host, from, manifest->folder)) return false;
        const Source *file =
            interp->host->read_data(interp->host, arena_format(interp->arena, "%s/Cargo.toml", manifest->folder));
        if (file) manifest->text = file->text;
        if (file) return true;
    }
    return false;
}

// What follows the crate's name at the start of `text`, where `-` stands for `_`. NULL if it starts otherwise.
static const char *after_name(const char *text, const char *name) {
    for (; *name; name++, text++)
        if (*text != *name && (*text != '-' || *name != '_')) return NULL;
    return isalnum((unsigned char)*text) || *text == '-' || *text == '_' ? NULL : text;
}

// The rest of the line `name = ...`, or of the table `[dependencies.name]`.
static const char *entry_for(Interp *interp, const char *text, const char *name) {
    static const char table[] = "dependencies.";
    for (const char *line = text; *line; line += strcspn(line, "\n"), line += strspn(line, " \t\n")) {
        const char *key = *line == '[' ? memmem(line, strcspn(line, "\n"), table, strlen(table)) : NULL;
        const char *rest = after_name(key ? key + strlen(table) : line, name);
        if (rest) return arena_string(interp->arena, rest, strcspn(rest, key ? "[" : "#\n"));
    }
    return NULL;
}

// The quoted text that follows `key` in the entry, or NULL.
static const char *quoted(Interp *interp, const char *entry, const char *key) {
    const char *at = entry ? strstr(entry, key) : NULL;
    if (!at) return NULL;
    at += strlen(key);
    at += strspn(at, " \t=");
    return *at == '"' || *at == '\'' ? arena_string(interp->arena, at + 1, strcspn(at + 1, "\"'")) : NULL;
}

static const Unit *find_library(Interp *interp, const Source *from, Name name) {
    for (Manifest manifest = {from->real_path}; next_manifest(interp, from, &manifest);) {
        const char *package = quoted(interp, entry_for(interp, manifest.text, "name"), "=");
        const char *path =
            package && after_name(package, name) ? "." : quoted(interp, entry_for(interp, manifest.text, name), "path");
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
        const char *entry = entry_for(interp, manifest.text, crate), *version = quoted(interp, entry, "version");
        if (!version && entry && !strpbrk(entry, "{]") && *entry != '.') version = quoted(interp, entry, "=");
        if (!version) continue;
        char *end;
        long major = strtol(version + strspn(version, "=^~ "), &end, 10);
        if (*end != '.') return UNKNOWN;
        return sequence_of(interp, VALUE_TUPLE,
                           (Value[]){value_int((int)major), value_int((int)strtol(end + 1, NULL, 10))}, 2);
    }
    return UNKNOWN;
}
