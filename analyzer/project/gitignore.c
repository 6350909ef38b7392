#include "analyzer/project/gitignore.h"

#include "analyzer/base/name.h"
#include "analyzer/project/paths.h"
#include "analyzer/project/reading.h"

#include <fnmatch.h>

// The parts of a path or pattern between its slashes. In a pattern, NULL stands for any number of parts.
typedef Array(const char *) Parts;

typedef struct {
    Parts parts;
    bool is_negated, needs_folder;
} Pattern;

typedef struct Folder {
    const struct Folder *parent; // NULL at the root of a repository
    bool is_governed;            // in a repository, and not ignored
    Array(Pattern) patterns;
} Folder;

static const char *after_character(const char *at) { return at + (*at == '\\' && at[1] ? 2 : 1); }

// What follows one character or one [set]; NULL for a set that is not closed.
static const char *after_element(const char *at) {
    if (*at != '[') return after_character(at);
    at += at[1] == '!' || at[1] == '^' ? 2 : 1;
    for (const char *first = at; *at; at = after_character(at)) {
        if (*at == ']' && at > first) return at + 1;
        const char *close = at[0] == '[' && at[1] == ':' ? strchr(at + 2, ']') : NULL;
        if (close && close[-1] == ':') at = close;
    }
    return NULL;
}

static void trim_spaces(char *line) {
    size_t kept = 0;
    for (const char *at = line; *at; at = after_character(at))
        if (*at != ' ') kept = (size_t)(after_character(at) - line);
    line[kept] = '\0';
}

// Leaves no parts, which match nothing, when the pattern is malformed.
static Parts split_pattern(Arena *arena, const char *text) {
    Parts parts = {0};
    // Without a slash it matches a name at any depth.
    if (!strchr(text, '/')) ARRAY_PUSH(arena, &parts, NULL);
    for (const char *start = text + (*text == '/'), *end = start; *end; start = end = after_character(end)) {
        while (end && *end && *end != '/' && strncmp(end, "\\/", 2)) end = after_element(end);
        if (!end) return (Parts){0};
        size_t length = (size_t)(end - start);
        bool is_any_depth = length > 1 && strspn(start, "*") == length;
        // A final ** is all that is inside a folder, and not the folder.
        if (!is_any_depth || !*end) ARRAY_PUSH(arena, &parts, arena_string(arena, start, length));
        if (is_any_depth) ARRAY_PUSH(arena, &parts, NULL);
        if (!*end) return parts;
    }
    return (Parts){0};
}

static void read_patterns(Arena *arena, Folder *folder, const char *path) {
    const char *problem;
    char *rest = read_text(arena, path_join(arena, path, ".gitignore"), LARGEST_DATA_MIB, &problem);
    if (rest && *rest && rest[strlen(rest) - 1] == '\r') rest[strlen(rest) - 1] = '\0';
    for (char *line; (line = strsep(&rest, "\n"));) {
        trim_spaces(line);
        if (!*line || *line == '#') continue;
        char *last = line + strlen(line) - 1;
        Pattern pattern = {.is_negated = *line == '!', .needs_folder = *last == '/'};
        if (pattern.needs_folder) *last = '\0';
        pattern.parts = split_pattern(arena, line + pattern.is_negated);
        ARRAY_PUSH(arena, &folder->patterns, pattern);
    }
}

// On a mismatch, the latest ** takes one name more.
static bool matches(Parts pattern, const char *const *names, int count) {
    int part = 0, retry_part = 0, retry_name = 0;
    for (int name = 0; name < count;) {
        if (part < pattern.count && !pattern.items[part]) {
            retry_part = ++part;
            retry_name = name;
        } else if (part < pattern.count && !fnmatch(pattern.items[part], names[name], 0)) {
            part++;
            name++;
        } else {
            if (!retry_part) return false;
            part = retry_part;
            name = ++retry_name;
        }
    }
    while (part < pattern.count && !pattern.items[part]) part++;
    return part == pattern.count;
}

// The nearest file decides, by the last of its patterns that matches.
static bool is_left_out(const Folder *folder, const char *path, bool is_folder) {
    Arena scratch = {0};
    Parts names = {0};
    char *rest = arena_string(&scratch, path, strlen(path));
    do ARRAY_PUSH(&scratch, &names, strsep(&rest, "/"));
    while (rest);
    const Pattern *found = NULL;
    for (int depth = 1; folder && !found; folder = folder->parent, depth++)
        for (int i = folder->patterns.count - 1; i >= 0 && !found; i--) {
            const Pattern *pattern = &folder->patterns.items[i];
            if ((is_folder || !pattern->needs_folder) &&
                matches(pattern->parts, names.items + names.count - depth, depth))
                found = pattern;
        }
    arena_free(&scratch);
    return found && !found->is_negated;
}

static const Folder *folder_around(Gitignore *gitignore, const char *inside) {
    Name path = name_of(path_folder(gitignore->arena, inside));
    Folder *folder = map_get(&gitignore->folders, path);
    if (folder) return folder;
    folder = ARENA_NEW(gitignore->arena, Folder);
    folder->is_governed = folder_holds(path, ".git");
    if (!folder->is_governed && strcmp(path, "/")) {
        const Folder *parent = folder_around(gitignore, path);
        folder->is_governed = parent->is_governed && !is_left_out(parent, path, true);
        if (folder->is_governed) folder->parent = parent;
    }
    if (folder->is_governed) read_patterns(gitignore->arena, folder, path);
    map_put(gitignore->arena, &gitignore->folders, path, folder);
    return folder;
}

bool is_gitignored(Gitignore *gitignore, const char *path, bool is_folder) {
    const Folder *folder = folder_around(gitignore, path);
    return folder->is_governed && is_left_out(folder, path, is_folder);
}
