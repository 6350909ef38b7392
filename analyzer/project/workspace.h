// The files of one run: each is read and lowered once, whichever thread asks first, and kept until the end.
#pragma once

#include "analyzer/front/front.h"

typedef struct Workspace Workspace;

Workspace *workspace_new(void);
void workspace_delete(Workspace *workspace);

// The unit of a source file or notebook. When there is none, returns NULL and sets `*problem`, if asked, to the cause.
const Unit *workspace_unit(Workspace *workspace, const char *path, const char **problem);

// A canonical path as the user sees it: relative to the working directory.
const char *workspace_shown_path(const Workspace *workspace, Arena *arena, const char *canonical_path);

// The text of a data file that the checked code opens, or NULL unless it is a regular file of modest size inside
// the project of `from`: the nearest folder above it with .git, or else the working directory or its own folder or
// package. A relative path is tried from the folder of `from`, then from the project's.
const char *workspace_data(Workspace *workspace, const Source *from, const char *path);

// Whether a source file or config file of `from`'s project, other than `from`, holds `word` as a whole word.
bool workspace_mentions(Workspace *workspace, const Source *from, const char *word);

// Whether an absolute folder is `from`'s project or lies in it.
bool workspace_holds(Workspace *workspace, const Source *from, const char *folder);
