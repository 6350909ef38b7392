// What every language's lowering uses: IR constructors, dispatch on node types, and scopes.
//
// A name is resolved when the scope around it closes, so a declaration covers its whole scope, earlier uses too, as
// in Python. A language whose declarations cover only what follows opens a block scope at each of them.
#pragma once

#include "analyzer/base/map.h"
#include "analyzer/front/ir.h"
#include "analyzer/front/syntax.h"

typedef Array(const Ir *) IrList;

typedef enum {
    SCOPE_FUNCTION, // has a frame of its own
    SCOPE_CLASS,    // likewise, but the functions inside it do not see its names
    SCOPE_BLOCK,    // keeps its names in the frame around it
} ScopeKind;

typedef struct Scope {
    ScopeKind kind;
    struct Scope *outer, *frame;
    FunctionInfo *function;
    Array(Name) slot_names;
    Map slots;        // name -> Binding
    Array(Ir *) uses; // names that wait to be resolved
} Scope;

typedef struct Lowering Lowering;
typedef const Ir *Lower(Lowering *lowering, const Syntax *node);

typedef struct {
    const char *type;
    Lower *lower;
} LoweringRow;

struct Lowering {
    Arena *arena;   // the IR's
    Arena *scratch; // gone when the file is lowered
    const Source *source;
    Parse parse; // a language that repairs the text and parses again puts that parse here
    bool has_hints;
    Scope *scope;
    Map rows;       // node type -> LoweringRow
    void *language; // the language's own state
};

// Each language's way in. It lowers the root node inside the top level's scope, and gives the top level's body.
Lower lower_python, lower_julia, lower_rust;

// Adds rows, up to one without a type, to those that lower_node dispatches on.
void lowering_add_rows(Lowering *lowering, const LoweringRow *rows);
// NULL for NULL; Unknown for a type that has no row.
const Ir *lower_node(Lowering *lowering, const Syntax *node);
const Ir *lower_field(Lowering *lowering, const Syntax *node, Name field);
IrList lower_named_children(Lowering *lowering, const Syntax *node);
#define LOWER_FIELD(lowering, node, literal) lower_field(lowering, node, NAME(literal))

// The node's source text.
Name lowering_text(const Lowering *lowering, const Syntax *node);
// A decimal, 0x, 0o or 0b literal, with underscores and any suffix. Unknown beyond 62 bits.
const Ir *lower_integer(Lowering *lowering, const Syntax *node);
const Ir *lower_real(Lowering *lowering, const Syntax *node);

// Adds the assignments that `dimlint: x is [B, 3] float32` comments stand for: those on the lines above a statement,
// or with `after`, the one at the end of its last line.
void lower_hints(Lowering *lowering, const Syntax *statement, bool after, IrList *statements);

typedef struct {
    const char *token;
    Operator operation;
} OperatorRow;

// OPERATOR_COUNT when the rows, which end with one without a token, lack it.
Operator operator_for(const OperatorRow *rows, const char *token, size_t length);

Ir *ir_new(Lowering *lowering, IrKind kind, const Syntax *at, int count, const Ir *const *children);
Ir *ir_of_list(Lowering *lowering, IrKind kind, const Syntax *at, IrList children);
Ir *ir_leaf(Lowering *lowering, IrKind kind, const Syntax *at, Name name);
Ir *ir_integer(Lowering *lowering, const Syntax *at, int64_t value);
#define IR(lowering, kind, at, ...)                                                                                    \
    ir_new(lowering, kind, at, COUNT_OF(((const Ir *[]){__VA_ARGS__})), (const Ir *[]){__VA_ARGS__})

static inline Ir *ir_named(Ir *node, Name name) {
    node->name = name;
    return node;
}

static inline Ir *ir_variant(Ir *node, int variant) {
    node->variant = (uint8_t)variant;
    return node;
}

// Opens a scope. One that has a frame gives its FunctionInfo, for the caller to fill in.
FunctionInfo *scope_open(Lowering *lowering, ScopeKind kind, Name name);
void scope_close(Lowering *lowering);
// Closes a scope that has a frame, and gives its IR_FUNCTION.
Ir *scope_close_function(Lowering *lowering, const Syntax *at, const Ir *body, IrList parameters);
// Gives the name a slot in `scope`, unless it has one there or was sent outward.
void scope_declare(Lowering *lowering, Scope *scope, Name name);
// Keeps the name from being declared in `scope`: it is a global there, or else belongs to a scope further out.
void scope_send_outward(Lowering *lowering, Scope *scope, Name name, bool is_global);
// A use of the name in the current scope.
Ir *ir_name(Lowering *lowering, const Syntax *at, Name name);
// A fresh local that the program cannot name.
Ir *ir_temporary(Lowering *lowering, const Syntax *at);
