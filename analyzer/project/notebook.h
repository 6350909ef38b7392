// A Jupyter notebook as one source: its code cells, in order, in the language of its kernel.
#pragma once

#include "analyzer/base/source.h"

// The problem of a sound notebook that is none of dimlint's business. Compare it by address.
extern const char NOTEBOOK_IN_OTHER_LANGUAGE[];

// Returns NULL and sets `*problem` on failure. The caller fills in the source's paths.
Source *notebook_source(Arena *arena, const char *json, const char **problem);
