import numpy as np
import torch
from torch import nn


def out_keeps_its_dtype():
    buffer = torch.empty(4)
    scaled = torch.arange(1, 5, out=buffer).mul_(3.14)  # shape: [4] float32
    counts = torch.zeros(2, 3, out=torch.LongTensor())  # shape: [2, 3] int64
    torch.randn(2, 5, out=buffer)
    resized = buffer + 1  # shape: [2, 5] float32
    torch.norm(torch.ones(3, 2), dim=1, out=buffer)
    norms = buffer + 1  # shape: [3] float32
    return scaled, counts, resized, norms


def numpy_integer_is_a_length():
    weights = torch.FloatTensor(np.prod((3, 4))).uniform_(-1, 1)
    data = torch.FloatTensor(np.ones((3, 4)))  # shape: [3, 4] float32
    return weights[5], data


class FilledByItsUser(nn.ModuleList):
    def __init__(self):
        super().__init__()

    def forward(self, x):
        outputs = [member(x) for member in self]
        return torch.cat(outputs, 2), torch.stack(outputs), np.concatenate(outputs), np.stack(outputs)


out_keeps_its_dtype()
numpy_integer_is_a_length()
