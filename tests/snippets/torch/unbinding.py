import torch

qkv = torch.ones(2, 7, 3, 4)
q, k, v = qkv.permute(2, 0, 1, 3).unbind(0)
y = q + k  # shape: [2, 7, 4]
a, b, c, d = qkv.unbind(0) + (q, k)
q, k, v = qkv.unbind(0)  # error: shape-mismatch
