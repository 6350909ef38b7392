// Turns a notebook cell into plain code. What only the kernel understands (magics, shell lines, requests for help)
// becomes a harmless statement on the same line, at the same indentation.
#pragma once

#include "analyzer/base/text.h"

// `code` ends with a newline. What is added to `text` does too, and is never empty.
void add_python_cell(Text *text, const char *code);
void add_julia_cell(Text *text, const char *code);
