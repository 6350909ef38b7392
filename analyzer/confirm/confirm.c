#include "analyzer/confirm/confirm.h"

#include "analyzer/confirm/witness.h"

// A longer slice is worth having while it is quick. The failing operation alone may take more.
enum { ATTEMPTS = 4, QUICK_WORK = 3000000, QUICK_BYTES = 16 << 20, MOST_WORK = 200000000, MOST_BYTES = 512 << 20 };

static const int depths[] = {300, 24, 6, 1, 0};

static Outcome plan(const Witness *witness) {
    return runtime_plan(witness->program.items, witness->program.count, NULL);
}

static bool fails_as_claimed(const Witness *witness, Outcome outcome, const Conflict *conflict) {
    return outcome.fault == conflict->kind && outcome.failed_at == witness->program.count - 1;
}

static const char *detail_of(Arena *arena, const Witness *witness, Outcome outcome) {
    int before = 0;
    for (int i = 0; i < witness->program.count - 1; i++) before += witness->program.items[i].op != OP_SOURCE;
    Text text = {.arena = arena};
    text_add(&text, outcome.detail);
    const char *start = witness->is_cut ? "inferred shapes" : "the program's inputs";
    if (outcome.fault == FAULT_DTYPE || outcome.fault == FAULT_DEVICE)
        text_add(&text, " (checked on tags)");
    else if (before)
        text_format(&text, " (%d operation%s on from %s)", before, before == 1 ? "" : "s", start);
    else if (witness->program.count > 1)
        text_format(&text, " (on %s)", start);
    else
        text_add(&text, " (on inferred numbers alone)");
    return text_string(&text);
}

Confirmation confirm_conflict(Solver *solver, const Conflict *conflict, Arena *arena) {
    const char *reason = "no small values of the unknown sizes reach this operation";
    for (int i = 0; i < COUNT_OF(depths); i++) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Witness witness = witness_of(solver, conflict->node, depths[i], attempt);
            Outcome outcome = plan(&witness);
            if (outcome.fault == FAULT_NONE && !outcome.too_large)
                return (Confirmation){REFUTED, "cpu", "the operation runs through"};
            if (!fails_as_claimed(&witness, outcome, conflict)) continue;
            outcome = witness_shrink(solver->arena, &witness, outcome);
            reason = "the smallest witness is over the budget";
            if (outcome.work > (depths[i] ? QUICK_WORK : MOST_WORK) ||
                outcome.bytes > (depths[i] ? QUICK_BYTES : MOST_BYTES))
                break;
            outcome = runtime_run(witness.program.items, witness.program.count, NULL, NULL);
            if (fails_as_claimed(&witness, outcome, conflict))
                return (Confirmation){CONFIRMED, "cpu", detail_of(arena, &witness, outcome)};
        }
    }
    return (Confirmation){UNCONFIRMED, "cpu", reason};
}
