// Paths as text. A canonical path is absolute, and has no symbolic link, "." or ".." among its folders. Its last
// part stays as it was written, because a linked file takes its language and its neighbours from the link.
#pragma once

#include "analyzer/base/arena.h"

#include <stdbool.h>

char *path_join(Arena *arena, const char *folder, const char *name);
char *path_folder(Arena *arena, const char *path);
const char *path_name(const char *path);
// With its dot; "" when there is none.
const char *path_extension(const char *path);
// Whether `path` is `folder` or lies under it. Both are canonical.
bool path_is_within(const char *path, const char *folder);
// The way from `folder` to `path`. Both are canonical.
char *path_relative(Arena *arena, const char *path, const char *folder);

// These ask the file system. The first two return NULL, and leave the cause in errno, when the path leads nowhere.
char *path_resolved(Arena *arena, const char *path); // with the last part resolved too
char *path_canonical(Arena *arena, const char *path);
bool folder_holds(const char *folder, const char *name);
