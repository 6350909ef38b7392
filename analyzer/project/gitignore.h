// What the .gitignore files of a Git repository leave out. Each is read once, when a path under it is first asked
// about. Outside a repository nothing is ignored, and neither is anything inside a folder that is ignored itself:
// a walk comes there only when the user asks for it.
#pragma once

#include "analyzer/base/map.h"

#include <stdbool.h>

// Start one with `Gitignore gitignore = {.arena = arena}`.
typedef struct {
    Arena *arena;
    Map folders; // a folder's interned path: its patterns
} Gitignore;

// `path` is canonical. To Git, a link to a folder is not a folder.
bool is_gitignored(Gitignore *gitignore, const char *path, bool is_folder);
