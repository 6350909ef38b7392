// Learning from requirements: narrowing bounds, and binding symbols.
#include "analyzer/dims/polynomial.h"

#include <stdlib.h>

// Narrows a fact, and says whether any value is left.
static bool narrow(Solver *solver, Fact *fact, Bounds bounds) {
    Fact narrowed = *fact;
    if (bounds.low > narrowed.bounds.low) narrowed.bounds.low = bounds.low;
    if (bounds.high < narrowed.bounds.high) narrowed.bounds.high = bounds.high;
    if (narrowed.bounds.low > narrowed.bounds.high) return false;
    trail_write(solver->trail, fact, &narrowed, CELL_FACT, 0);
    return true;
}

static bool bind(Solver *solver, Atom *symbol, Size value) {
    Fact bound = {value, symbol->fact.bounds};
    trail_write(solver->trail, &symbol->fact, &bound, CELL_FACT, 0);
    if (symbol->name) size_suggest_name(value, symbol->name);
    return size_require_within(solver, value, bound.bounds.low, bound.bounds.high);
}

// Solves `size == 0` for its newest symbol that stands alone in one term.
static Atom *solvable_symbol(Solver *solver, Size size, Size *value) {
    const Polynomial *polynomial = polynomial_of(size);
    Atom *best = NULL;
    for (int i = 0; i < polynomial->count; i++) {
        const Term *term = &polynomial->terms[i];
        Atom *atom = term->atoms[0];
        if (term->degree != 1 || atom->kind != ATOM_SYMBOL || atom->is_truth || llabs(term->coefficient) != 1) continue;
        Size rest = polynomial_add(solver, atom->self, size, -term->coefficient);
        if (polynomial_mentions(rest, atom) || (best && best->id > atom->id)) continue;
        best = atom;
        *value = rest;
    }
    return best;
}

static bool learn_zero(Solver *solver, Size size) {
    size = size_resolve(solver, size);
    Size value = 0;
    Atom *symbol = size_is_constant(size) ? NULL : solvable_symbol(solver, size, &value);
    return symbol ? bind(solver, symbol, value) : size_require_within(solver, size, 0, 0);
}

static bool learn_not_zero(Solver *solver, Size size) {
    Bounds bounds = size_bounds(solver, size);
    return size_require_within(solver, size, bounds.low == 0 ? 1 : -UNBOUNDED, bounds.high == 0 ? -1 : UNBOUNDED);
}

// With d % h == 0, d becomes h * q, so that d // h is q and h * (d // h) is d.
static bool learn_multiple(Solver *solver, Size dividend, Size divisor) {
    Atom *symbol = atom_of(size_resolve(solver, dividend));
    if (!symbol || symbol->kind != ATOM_SYMBOL || symbol->is_truth ||
        polynomial_mentions(size_resolve(solver, divisor), symbol))
        return true;
    bool is_positive = symbol->fact.bounds.low > 0 && size_bounds(solver, divisor).low > 0;
    Size quotient = size_symbol(solver, is_positive ? 1 : -UNBOUNDED, UNBOUNDED);
    if (symbol->name && size_is_constant(divisor))
        size_suggest_name(quotient, name_of(arena_format(solver->arena, "(%s / %lld)", symbol->name,
                                                         (long long)size_value(divisor))));
    return bind(solver, symbol, size_multiply(solver, divisor, quotient));
}

static int64_t scaled_end(int64_t end, int64_t scale, int64_t offset) {
    return llabs(end) >= UNBOUNDED / scale - 1 ? (end < 0 ? -UNBOUNDED : UNBOUNDED) : end * scale + offset;
}

// What an atom's narrower bounds say about its operands.
static bool learn_of_operands(Solver *solver, const Atom *atom, Bounds bounds) {
    int64_t divisor = size_is_constant(atom->right) ? size_value(atom->right) : 0;
    switch (atom->kind) {
    case ATOM_SYMBOL: return true;
    case ATOM_IS_ZERO: return bounds.low == 1 ? learn_zero(solver, atom->left) : learn_not_zero(solver, atom->left);
    case ATOM_NOT_NEGATIVE:
        return size_require_within(solver, atom->left, bounds.low == 1 ? 0 : -UNBOUNDED,
                                   bounds.low == 1 ? UNBOUNDED : -1);
    case ATOM_MODULO: return bounds.low != 0 || bounds.high != 0 || learn_multiple(solver, atom->left, atom->right);
    case ATOM_MAX:
        if (size_bounds(solver, atom->right).high < bounds.low)
            return size_require_within(solver, atom->left, bounds.low, bounds.high);
        if (size_bounds(solver, atom->left).high < bounds.low)
            return size_require_within(solver, atom->right, bounds.low, bounds.high);
        return size_require_within(solver, atom->left, -UNBOUNDED, bounds.high) &&
               size_require_within(solver, atom->right, -UNBOUNDED, bounds.high);
    case ATOM_DIVIDE:
        return divisor < 1 || size_require_within(solver, atom->left, scaled_end(bounds.low, divisor, 0),
                                                  scaled_end(bounds.high, divisor, divisor - 1));
    }
    return true;
}

static bool narrow_core(Solver *solver, Polynomial *core, Bounds bounds) {
    Atom *atom = atom_of((Size)core);
    if (atom) return narrow(solver, &atom->fact, bounds) && learn_of_operands(solver, atom, atom->fact.bounds);
    if (!narrow(solver, &core->fact, bounds)) return false;
    // A product that is not 0 has no false truth in it.
    for (int i = 0; core->count == 1 && bounds.low > 0 && i < core->terms[0].degree; i++)
        if (core->terms[0].atoms[i]->is_truth && !size_assume(solver, core->terms[0].atoms[i]->self)) return false;
    return true;
}

// A truth of which only one value keeps the size within the bounds is thereby decided.
static Size forced_truth(Solver *solver, Size size, Bounds wanted) {
    Atom *truth = atom_of((Size)polynomial_of(size)->core) ? NULL : polynomial_truth(size);
    for (int value = 0; truth && value < 2; value++) {
        Bounds bounds = polynomial_bounds(solver, polynomial_replace(solver, size, truth, size_of(value)));
        if (bounds.high < wanted.low || bounds.low > wanted.high)
            return value ? size_not(solver, truth->self) : truth->self;
    }
    return 0;
}

bool size_require_within(Solver *solver, Size size, int64_t low, int64_t high) {
    size = size_resolve(solver, size);
    Bounds known = polynomial_bounds(solver, size);
    if (known.low > high || known.high < low) return false;
    if (known.low >= low && known.high <= high) return true;
    Size forced = forced_truth(solver, size, (Bounds){low, high});
    if (forced)
        return size_assume(solver, forced) &&
               (size_resolve(solver, size) == size || size_require_within(solver, size, low, high));

    const Polynomial *polynomial = polynomial_of(size);
    int64_t scale = llabs(polynomial->scale);
    Bounds core = {low <= -UNBOUNDED ? -UNBOUNDED : -floor_divide(polynomial->constant - low, scale),
                   high >= UNBOUNDED ? UNBOUNDED : floor_divide(high - polynomial->constant, scale)};
    return narrow_core(solver, polynomial->core, polynomial->scale > 0 ? core : (Bounds){-core.high, -core.low});
}

bool size_require_equal(Solver *solver, Size left, Size right) {
    return size_assume(solver, size_equal(solver, left, right));
}
