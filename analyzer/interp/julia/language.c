#include "analyzer/interp/interp.h"

static void run_entry_points(Interp *interp, Module *module) {
    (void)interp;
    (void)module;
}

const Language julia_language = {.run_entry_points = run_entry_points};
