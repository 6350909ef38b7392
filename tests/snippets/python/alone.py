# Models that nothing builds run on made-up arguments.
import torch
from torch import nn


class NeverFits(nn.Module):
    def __init__(self, hidden):
        super().__init__()
        self.head = nn.Linear(hidden, 10)

    def forward(self, x):
        batch, time, _ = x.shape
        x = torch.cat([x, x], dim=-1).view(batch, time, 2 * self.head.in_features)
        return self.head(x)  # error: shape-mismatch


class BadDefaults(nn.Module):
    def __init__(self, inner=8, outer=16):
        super().__init__()
        self.first, self.second = nn.Linear(4, inner), nn.Linear(outer, 2)

    def forward(self, x):
        return self.second(self.first(x))  # error: shape-mismatch


class Overridden(nn.Module):
    def __init__(self, inner=8, outer=16):
        super().__init__()
        self.first, self.second = nn.Linear(4, inner), nn.Linear(outer, 2)

    def forward(self, x):
        return self.second(self.first(x))


def small(**options):
    return Overridden(outer=8, **options)


def asserted():
    assert torch.ones(2, 300).shape[1] <= 256  # error: shape-mismatch "compares 300 with 256"
