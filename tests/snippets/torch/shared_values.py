import numpy as np
import torch
import torch.nn.functional as F

labels = np.random.randint(1, 4, 60)
shared = torch.from_numpy(labels)
labels -= 1
F.one_hot(shared, 3)

grid = torch.randint(1, 4, (5, 10))
grid.view(-1).sub_(1)
F.one_hot(grid, 3)

placed = np.random.randint(0, 9, 60)
np.place(placed, placed > 2, 0)
np.eye(3)[placed]

F.one_hot(torch.randint(1, 4, (60,)) - 1, 3)
F.one_hot(torch.randint(0, 3, (60,)) + 1, 3)  # error: index-out-of-range "index 3"
np.eye(3)[np.random.choice([1, 2, 3], 60)]  # error: index-out-of-range "reach 3"
