import torch
from elsewhere import B, C, D, H, T, heads

x = torch.ones(B, T, C)
y = x.view(B, -1, C)[0, :, 0] @ torch.ones(T, 5)  # shape: [5]
y = x.view(B * T, C + 1)  # error: shape-mismatch

assert D % heads == 0
y = torch.ones(2, D).view(2, heads, D // heads)  # shape: [2, ?, ?]
y = torch.ones(2, (H - 4) // 2 * 16) @ torch.ones(401)  # error: shape-mismatch
y = torch.ones(2, 2 * C) @ torch.ones(C, 2)  # error: shape-mismatch

# While either could be 1, broadcasting relates nothing.
y = torch.ones(2, B) + torch.ones(4)
y = torch.ones(2, B) + torch.ones(5)
