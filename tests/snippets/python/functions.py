import functools
import itertools
import math

import torch

REGISTRY = {}


def register(name):
    def add(function):
        REGISTRY[name] = function
        return function

    return add


def doubling(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return 2 * function(*args, **kwargs)

    return wrapper


@register("wide")
@doubling
def wide(base, *extra, scale=1, **options):
    return base * scale + len(extra) + options.get("bonus", 0)


x = torch.ones(REGISTRY["wi" + "de"](3, 0, 0, scale=2, bonus=1), functools.partial(wide, scale=5)(1))  # shape: [18, 10]


def counter():
    count = 0

    def step():
        nonlocal count
        count += 1
        return count

    return step


step = counter()
x = torch.ones(step(), step())  # shape: [1, 2]


def halves(size):
    while size > 4:
        yield size
        size //= 2


x = torch.ones(*halves(32))  # shape: [32, 16, 8]
x = torch.ones([a * b for a, b in itertools.product([1, 2], [3, 5]) if a * b != 5])  # shape: [3, 6, 10]
x = torch.ones(math.prod((2, 3)), math.ceil(7 / 2), int(math.sqrt(49)), round(2.6), max(2, 9, 4))  # shape: [6, 4, 7, 3, 9]
x = torch.ones([int(part) for part in "3x{}x{n}".format(4, n=5).split("x")])  # shape: [3, 4, 5]
x = torch.ones({f"layer{i}": i * i for i in range(4)}["layer%d" % 3], *sorted([3, 1, 2]))  # shape: [9, 1, 2, 3]
first, *middle, last = [1, 2, 3, 4]
x = torch.ones(*middle[::-1], last)  # shape: [3, 2, 4]


def classify(value):
    match value:
        case "small" | "tiny":
            return 1
        case [a, b] if a > b:
            return a
        case int():
            return 3
        case _:
            return 4


x = torch.ones(classify("tiny"), classify((7, 2)), classify(0), classify(None))  # shape: [1, 7, 3, 4]

# A vocabulary of unknown words still gives integers.
vocabulary = {word: i for i, word in enumerate(open("words.txt").read().split())}
ids = [vocabulary.get(word, 0) for word in input().split()][:20]
x = torch.tensor([ids + [0] * (20 - len(ids))])  # shape: [1, 20] int64
