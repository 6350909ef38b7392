import torch


def project(x: torch.Tensor):
    y = x @ torch.ones(8, 6)  # shape: [..., 6]
    gate, value = y.chunk(2, dim=-1)
    z = torch.cat([gate.sigmoid() * value, value], dim=-1)  # shape: [..., 6]
    pairs = z.unflatten(-1, (3, 2)).transpose(-1, -2)  # shape: [..., 2, 3]
    last = pairs[..., :2].sum(-2)  # shape: [..., 2]
    return last @ torch.ones(3, 1)  # error: shape-mismatch
