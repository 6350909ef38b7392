# Parts that exist only under a condition that is not known still move with their model.
import torch
from torch import nn

from somewhere import depth, flag, names


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.maybe = nn.Linear(4, 4) if flag else None
        self.either = nn.Linear(4, 4) if flag else nn.Sequential(nn.Linear(4, 4))
        self.scale = nn.Parameter(torch.ones(4)) if flag else None
        if flag:
            self.extra = nn.Linear(4, 4)
            self.register_buffer("shift", torch.ones(4))
        self.register_buffer("always", torch.ones(4))
        self.stack = nn.ModuleList([nn.Linear(4, 4)])
        for _ in range(depth):
            self.stack.append(nn.Sequential(nn.Linear(4, 4), nn.ReLU()))
        self.table = nn.ModuleDict({name: nn.Linear(4, 4) for name in names})
        self.last = nn.Linear(4, 2)

    def forward(self, x):
        if self.maybe is not None:
            self.maybe(x)
        self.either(x)
        if self.scale is not None:
            x * self.scale
        if flag:
            self.extra(x) + self.shift
        self.stack[0](x)
        self.stack[-1](x)
        for layer in self.stack:
            layer(x)
        for name in names:
            self.table[name](x)
        return self.last(x + self.always)


y = Net().cuda()(torch.ones(3, 4).cuda())  # shape: [3, 2]
y = Net().double()(torch.ones(3, 4).double())  # shape: [3, 2] float64
