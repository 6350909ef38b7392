import torch
from torch import nn


def embed(images, size):
    height = images.shape[2]
    torch._assert(height == size, "wrong height")  # error: shape-mismatch
    return images


def detect(images, targets=None):
    if targets is None:
        torch._assert(False, "needs targets")
    return images


torch._assert(torch.ones(2, 3).dim() == 2, "a matrix")
nn.AdaptiveAvgPool2d((1, 1))(torch.ones(2, 512))  # error: rank-mismatch
embed(torch.ones(2, 3, 32, 32), 64)
