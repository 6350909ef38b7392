// The report as GitHub Actions workflow commands, one line for each finding.
#include "analyzer/base/text.h"
#include "analyzer/report/annotation.h"
#include "analyzer/report/printer.h"

static bool is_special_in_message(char byte) { return strchr("%\r\n", byte); }

static bool is_special_in_property(char byte) { return is_special_in_message(byte) || byte == ':' || byte == ','; }

// The job's log shows only the message, so that names the file too.
static const char *message_of(Arena *arena, const Finding *finding) {
    Region region = region_of(finding->span);
    Text text = {.arena = arena};
    text_add(&text, finding->span.source->path);
    if (region.has_columns) text_format(&text, ":%d:%d", region.start.line, region.start.column);
    text_format(&text, ": %s", annotation_text(arena, finding, "\n"));
    for (int i = 0; i < finding->notes.count; i++) text_format(&text, "\nnote: %s", finding->notes.items[i].message);
    return text_string(&text);
}

static void print_command(Printer *printer, const Finding *finding) {
    Arena *arena = &printer->arena;
    Region region = region_of(finding->span);
    print(printer, STYLE_PLAIN, "::%s title=dimlint (%s),file=%s,line=%d,endLine=%d", severity_name(finding->severity),
          finding->rule, percent_encoded(arena, finding->span.source->path, is_special_in_property), region.start.line,
          region.end.line);
    // GitHub takes columns only within one line.
    if (region.has_columns && region.start.line == region.end.line)
        print(printer, STYLE_PLAIN, ",col=%d,endColumn=%d", region.start.column, region.end.column);
    print(printer, STYLE_PLAIN, "::%s", percent_encoded(arena, message_of(arena, finding), is_special_in_message));
    end_line(printer);
}

void write_findings_github(FILE *stream, const Report *report) {
    Printer printer = printer_for(stream);
    for (int i = 0; i < report->findings.count; i++) print_command(&printer, &report->findings.items[i]);
}
