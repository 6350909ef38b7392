import torch

x = torch.ones(2, 3)
y = torch.ones(2, 3)
y = y.view(6) $ 1
z = x + torch.ones(4)  # error: shape-mismatch
z = y + torch.ones(6)
