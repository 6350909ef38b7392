import enum
import functools
import inspect
from collections.abc import Collection, Hashable

import numpy as np
import torch
from torch import nn


class Mode(enum.Enum):
    ADD = "add"


def described(value):
    if not isinstance(value, Hashable):
        return 2
    if isinstance(value, enum.EnumMeta):
        return 3
    return 4 if isinstance(value, Collection) and not hasattr(value, "ndim") else 5


x = torch.ones(described({}), described(Mode), described((1, 2)), described(7))  # shape: [2, 3, 4, 5]


def make(width, depth=6, *, heads=7, **options):
    return width * depth * heads


@functools.wraps(make)
def wrapper(*args, **kwargs):
    return make(*args, **kwargs)


parameters = inspect.signature(wrapper).parameters
named = [p.default for p in parameters.values() if p.kind == p.KEYWORD_ONLY]
x = torch.ones(len(parameters), parameters["depth"].default, *named)  # shape: [4, 6, 7]
x = torch.ones(2 if "num_features" in inspect.signature(nn.BatchNorm2d).parameters else 3)  # shape: [2]

padding = tuple(int(p) for p in (np.atleast_1d((4, 7)) - 1) / 2)
x = torch.ones(padding)  # shape: [1, 3]
changed = np.atleast_1d(3)
changed[0] = 5
sizes = [int(p) for p in changed]
x = torch.ones(sizes) @ torch.ones(5, 2)  # shape: [2]


class Skip(str, enum.Enum):
    CAT = "cat"
    ADD = "add"


x = torch.ones(2 if Skip("add").value == "add" else 3)  # shape: [2]
x = torch.ones(2 if Skip(Skip.CAT.strip()) == Skip.CAT else 3, 4 if Skip.ADD == "add" else 5)  # shape: [2, 4]
