import torch
from elsewhere import load
from jaxtyping import Float

images = load()
# dimlint: images is [B, 3, 224, 224] float32
x = images[:, 0]  # shape: [B, 224, 224] float32
labels = load()  # dimlint: labels is [8] int64
y = labels + torch.ones(9)  # error: shape-mismatch


def project(tokens: Float[torch.Tensor, "batch time 16"], weight: Float[torch.Tensor, "16 out"]):
    result = tokens @ weight  # shape: [batch, time, out]
    return result.permute(1, 0)  # error: rank-mismatch
