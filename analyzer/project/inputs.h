// From the paths on a command line to the files to analyze, each once, in a fixed order.
#pragma once

#include "analyzer/base/array.h"
#include "analyzer/project/workspace.h"

typedef struct {
    const char *path;
    const char *shown;   // as the user wrote it, or else relative to the working directory
    const char *problem; // set when it is already known that the path cannot be checked
    bool is_named;       // rather than found in a folder
} Input;

typedef Array(const Input *) Inputs;

Inputs inputs_find(Arena *arena, const Workspace *workspace, const char *const *paths, int path_count);
