#include "analyzer/front/lowering.h"

const Ir *lower_julia(Lowering *lowering, const Syntax *root) { return lower_node(lowering, root); }
