#include "analyzer/project/paths.h"

#include "analyzer/base/text.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

char *path_join(Arena *arena, const char *folder, const char *name) {
    size_t length = strlen(folder);
    return arena_format(arena, "%s%s%s", folder, length && folder[length - 1] == '/' ? "" : "/", name);
}

char *path_folder(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) return arena_string(arena, ".", 1);
    return arena_string(arena, path, slash == path ? 1 : (size_t)(slash - path));
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : "";
}

bool path_is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return length == 1 || (!strncmp(path, folder, length) && (path[length] == '/' || !path[length]));
}

char *path_relative(Arena *arena, const char *path, const char *folder) {
    Text climb = {.arena = arena};
    for (; !path_is_within(path, folder); folder = path_folder(arena, folder)) text_add(&climb, "../");
    const char *rest = path + strlen(folder);
    return arena_format(arena, "%s%s", text_string(&climb), rest + (*rest == '/'));
}

char *path_resolved(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? arena_string(arena, resolved, strlen(resolved)) : NULL;
}

char *path_canonical(Arena *arena, const char *path) {
    const char *folder = path_resolved(arena, path_folder(arena, path));
    return folder ? path_join(arena, folder, path_name(path)) : NULL;
}

bool folder_holds(const char *folder, const char *name) {
    char path[PATH_MAX];
    return snprintf(path, sizeof path, "%s/%s", folder, name) < (int)sizeof path && !access(path, F_OK);
}
