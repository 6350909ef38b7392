// Quotes the source lines of a span, with carets under it. The middle of a tall span and the far ends of a very long
// line are left out.
#pragma once

#include "analyzer/report/printer.h"

// The columns that the span's line numbers need.
int quote_margin(Span span);
// `label` stands beside the last carets, and may be NULL.
void print_quote(Printer *printer, Span span, Style style, const char *label);
