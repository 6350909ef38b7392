// The variants of IR_SPECIAL that Python is lowered to.
#pragma once

typedef enum {
    PYTHON_IMPORT,      // name: a module, after any leading dots. Gives the module
    PYTHON_IMPORT_NAME, // name: a member; PYTHON_IMPORT
    PYTHON_IMPORT_ALL,  // PYTHON_IMPORT
    PYTHON_CLASS,       // name; the body as an IR_FUNCTION, whose locals become attributes, then the bases
    PYTHON_ANNOTATION,  // name: a field of the class being defined; its annotation
    PYTHON_WITH,        // manager, target?, body
    PYTHON_DELETE,      // target
} PythonSpecial;
