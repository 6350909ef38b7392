import abc
import enum
import functools
from collections import namedtuple
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import torch


class Base(abc.ABC):
    scale = 2

    def __init__(self, width):
        self.width = width

    @property
    def doubled(self):
        return self.width * self.scale

    @staticmethod
    def three():
        return 3

    @classmethod
    def of_five(cls):
        return cls(5)


class Left(Base):
    def __init__(self, width):
        super().__init__(width + 1)


class Right(Base):
    def __init__(self, width):
        super(Right, self).__init__(width * 10)


class Both(Left, Right):
    scale = 3


x = torch.ones(Both(1).doubled, Base.three(), Left.of_five().width)  # shape: [60, 3, 6]
x = torch.ones(1 if hasattr(Base(1), "depth") else 2, getattr(Base(1), "depth", 7))  # shape: [2, 7]
x = torch.ones(1 if isinstance(Both(1), (int, Right)) else 2)  # shape: [1]


@dataclass
class Config:
    width: int
    heads: int = 4
    sizes: list = field(default_factory=lambda: [8, 9])
    inner: int = field(init=False)

    def __post_init__(self):
        self.inner = self.width * self.heads


@dataclass
class Wider(Config):
    heads: int = 6


x = torch.ones(Config(3).inner, *Config(width=1).sizes, Wider(2).inner)  # shape: [12, 8, 9, 12]
x = torch.ones(replace(Config(3), heads=5).inner)  # shape: [15]

Pair = namedtuple("Pair", "rows, columns")


class Size(NamedTuple):
    height: int
    width: int = 11


x = torch.ones(Pair(2, columns=3).columns, *Size(10), Size(4, 5)._replace(height=1).height)  # shape: [3, 10, 11, 1]


class Mode(enum.Enum):
    SMALL = 4
    LARGE = 16


x = torch.ones(Mode.LARGE.value, 1 if Mode(4) == Mode.SMALL else 2, len(list(Mode)))  # shape: [16, 1, 2]


class Settings(dict):
    def __getattr__(self, name):
        return self[name]


class Cached:
    @functools.cached_property
    def size(self):
        return 13


x = torch.ones(Settings(depth=12).depth, Cached().size)  # shape: [12, 13]


def maybe_wrapped(method):
    return method if torch.is_vulkan_available() else lambda *args: method(*args)


class Sized:
    @maybe_wrapped
    def size(self, extra):
        return 4 + extra


x = torch.ones(Sized().size(1), 2)  # shape: [5, 2]
