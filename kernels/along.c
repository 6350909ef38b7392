#include "kernels/along.h"

void kernel_along(double *out, const double *x, Lines lines, AlongFunction function) {
    for (int64_t line = 0; line < lines.outer * lines.inner; line++) {
        int64_t start = lines_start(lines, line);
        along_line(function, out + start, x + start, lines.size, lines.inner);
    }
}
