import numpy as np

image = np.zeros((4, 5, 3), np.uint8)
scaled = image / 255  # shape: [4, 5, 3] float64
image -= 127.5  # error: dtype-mismatch "same_kind"

total = np.zeros(3)
total += np.ones((2, 3))  # error: rank-mismatch "in place"

count = np.ones(3, int).sum()
count += 0.5
widened = count  # shape: [] float64

grid = np.arange(12)
grid.shape = (3, 4)
flipped = grid.T  # shape: [4, 3] int64
grid[0] = [1, 2, 3, 4]
grid[:, 0] = np.ones(4)  # error: shape-mismatch
corners = np.ones((5, 3, 2))[0, :, [0, 1]]  # shape: [2, 3]
