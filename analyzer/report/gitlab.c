// The report in GitLab's Code Quality format.
#include "analyzer/report/annotation.h"
#include "analyzer/report/document.h"

static void fill_location(json_t *location, Span span) {
    Region region = region_of(span);
    set_string(location, "path", span.source->path);
    set_member(location, "lines", json_pack("{s:i, s:i}", "begin", region.start.line, "end", region.end.line));
}

void write_findings_gitlab(FILE *stream, const Report *report) {
    Arena arena = {0};
    const char **fingerprints = fingerprints_of(&arena, report);
    json_t *document = json_array();
    for (int i = 0; i < report->findings.count; i++) {
        const Finding *finding = &report->findings.items[i];
        json_t *entry = append_object(document);
        set_string(entry, "check_name", finding->rule);
        set_string(entry, "description", annotation_text(&arena, finding, "; "));
        set_string(entry, "severity", finding->severity == SEVERITY_ERROR ? "major" : "minor");
        set_string(entry, "fingerprint", fingerprints[i]);
        fill_location(set_member(entry, "location", json_object()), finding->span);
    }
    write_document(stream, document);
    arena_free(&arena);
}
