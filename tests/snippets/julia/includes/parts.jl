project(x, width, outputs) = ones(outputs, width) * x  # error: shape-mismatch "2×4"
