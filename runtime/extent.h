// Sums on the shape of a row-major tensor. Private to runtime/.
#pragma once

#include "runtime/stage.h"

typedef struct {
    char text[96];
} ExtentText;

// "[2, 256]", cut short with "..." if it is long. It lasts until the end of the expression.
#define SHOW(extent) (extent_text(extent).text)
ExtentText extent_text(const Extent *extent);

// The number of elements, or -1 if the sizes other than 0 multiply to more than SIZE_LIMIT. None may be negative.
int64_t extent_count(const Extent *extent);
// The product of the sizes from axis `first` up to, but not including, `end`.
int64_t extent_product(const Extent *extent, int first, int end);
int64_t extent_stride(const Extent *extent, int axis);
Lines extent_lines(const Extent *extent, int axis);

// The size that lines up with `axis` of a shape of `rank`, aligning the last axes; 1 if there is none.
int64_t extent_aligned_size(const Extent *extent, int rank, int axis);
// Walks `shape`, through `a` and `b` as they broadcast to it.
Walk extent_broadcast_walk(const Extent *shape, const Extent *a, const Extent *b);

// Puts the axes of `inserted` in place of `removed` axes from `axis` on. The new rank must be at most MAX_RANK.
void extent_splice(Extent *extent, int axis, int removed, const Extent *inserted);
