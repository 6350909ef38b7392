// Merges the results of single files into one report. The outcome depends only on the order in which they are added.
#pragma once

#include "analyzer/report/report.h"

void results_append(Arena *arena, Results *all, const Results *more);
// Sorts by path and place, keeps one of each thing, drops ignored findings, and fills in the report's results and
// counts.
void results_merge(Arena *arena, const Results *all, bool keeps_refuted, Report *report);
