#include "runtime/extent.h"

#include <stdio.h>

ExtentText extent_text(const Extent *extent) {
    enum { LONGEST_ENDING = sizeof ", -9223372036854775808, ...]" };
    ExtentText shown = {"["};
    size_t length = 1, room = sizeof shown.text;
    int axis = 0;
    for (; axis < extent->rank && length + LONGEST_ENDING <= room; axis++)
        length += snprintf(shown.text + length, room - length, "%s%" PRId64, axis ? ", " : "", extent->sizes[axis]);
    snprintf(shown.text + length, room - length, "%s]", axis < extent->rank ? ", ..." : "");
    return shown;
}

int64_t extent_count(const Extent *extent) {
    Wide product = 1;
    bool empty = false;
    for (int axis = 0; axis < extent->rank; axis++) {
        if (extent->sizes[axis] == 0)
            empty = true;
        else
            product *= extent->sizes[axis];
        if (product > SIZE_LIMIT) return -1;
    }
    return empty ? 0 : (int64_t)product;
}

int64_t extent_product(const Extent *extent, int first, int end) {
    int64_t product = 1;
    for (int axis = first; axis < end; axis++) product *= extent->sizes[axis];
    return product;
}

int64_t extent_stride(const Extent *extent, int axis) { return extent_product(extent, axis + 1, extent->rank); }

Lines extent_lines(const Extent *extent, int axis) {
    return (Lines){extent_product(extent, 0, axis), extent->sizes[axis], extent_stride(extent, axis)};
}

int64_t extent_aligned_size(const Extent *extent, int rank, int axis) {
    int own = axis - (rank - extent->rank);
    return own < 0 ? 1 : extent->sizes[own];
}

static int64_t broadcast_step(const Extent *extent, int rank, int axis) {
    return extent_aligned_size(extent, rank, axis) == 1 ? 0 : extent_stride(extent, axis - (rank - extent->rank));
}

Walk extent_broadcast_walk(const Extent *shape, const Extent *a, const Extent *b) {
    Walk walk;
    walk_start(&walk);
    for (int axis = 0; axis < shape->rank; axis++)
        walk_add(&walk, shape->sizes[axis], broadcast_step(a, shape->rank, axis), broadcast_step(b, shape->rank, axis));
    return walk;
}

void extent_splice(Extent *extent, int axis, int removed, const Extent *inserted) {
    Extent old = *extent;
    extent->rank = axis;
    for (int i = 0; i < inserted->rank; i++) extent->sizes[extent->rank++] = inserted->sizes[i];
    for (int i = axis + removed; i < old.rank; i++) extent->sizes[extent->rank++] = old.sizes[i];
}
