// The outcome of a whole run, sorted and without repeats, and the ways to write it. No writer checks its stream:
// the caller does, once, when it has been flushed.
#pragma once

#include "analyzer/report/finding.h"

#include <stdio.h>

// One `name = <tensor>` statement, with every distinct result seen there.
typedef struct {
    Span span;
    const char *name;
    Array(SeenShape) seen;
} Assignment;

// Why an input was not checked.
typedef struct {
    const char *path; // NULL when the whole run failed
    const char *message;
} Problem;

typedef struct {
    Array(Finding) findings; // refuted ones only on request
    Array(Assignment) assignments;
    Array(Signature) signatures;
    Array(Loss) losses; // the most frequent first
    bool has_losses;    // they were asked for
    Array(Problem) problems;
    Array(Note) remarks; // code that was passed over, such as a syntax error
    int files, errors, warnings, ignored, refuted;
    int64_t operations, unknown_operations, out_of_budget;
} Report;

static inline const char *severity_name(Severity severity) { return severity == SEVERITY_ERROR ? "error" : "warning"; }

static inline const char *status_name(ConfirmationStatus status) {
    return (const char *[]){[CONFIRMED] = "confirmed", [UNCONFIRMED] = "unconfirmed", [REFUTED] = "refuted"}[status];
}

// Text is coloured when the stream is a terminal.
void write_findings_text(FILE *stream, const Report *report);
void write_shapes_text(FILE *stream, const Report *report);
void write_losses_text(FILE *stream, const Report *report);
// One line for each problem and each remark.
void write_problems_text(FILE *stream, const Report *report);

void write_findings_json(FILE *stream, const Report *report);
void write_shapes_json(FILE *stream, const Report *report);

// For CI services. The report must hold no refuted finding.
void write_findings_sarif(FILE *stream, const Report *report);
void write_findings_github(FILE *stream, const Report *report);
void write_findings_gitlab(FILE *stream, const Report *report);
