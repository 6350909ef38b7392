# Labels that a program maps or filters no longer span all the classes of their data set.
import torch
import torch.nn.functional as F
from torch.utils.data import DataLoader, Dataset, SubsetRandomSampler, random_split
from torchvision import datasets, transforms

from somewhere import chosen


def fit(data, classes, **options):
    for _, labels in DataLoader(data, 10, drop_last=True, **options):
        F.cross_entropy(torch.ones(10, classes), labels)


def cifar(**options):
    return datasets.CIFAR10("data", transform=transforms.ToTensor(), **options)


class Picked(Dataset):
    def __init__(self):
        self.base = cifar()

    def __len__(self):
        return len(chosen)

    def __getitem__(self, i):
        return self.base[chosen[i]]


fit(cifar(target_transform=lambda y: y % 2), 2)
fit(cifar(target_transform=lambda y: y // 5), 2)
fit(cifar(target_transform=lambda y: min(y, 1)), 2)
fit(cifar(target_transform=lambda y: y if y < 2 else 0), 2)
fit(cifar(target_transform=lambda y: y - 5 if y >= 5 else y), 5)
fit(cifar(target_transform=lambda y: [0, 0, 1, 1, 1, 1, 1, 1, 0, 0][y]), 2)
fit(cifar(), 2, sampler=SubsetRandomSampler(chosen))
fit(Picked(), 2)
relabelled = cifar()
relabelled.targets = [y % 2 for y in relabelled.targets]
fit(relabelled, 2)
relabelled = cifar()
for i in range(len(relabelled)):
    relabelled.targets[i] = relabelled.targets[i] % 2
fit(relabelled, 2)
digits = datasets.MNIST("data", transform=transforms.ToTensor())
digits.targets[digits.targets > 1] = 1
fit(digits, 2)
fit(datasets.EMNIST("data", "letters", transform=transforms.ToTensor(), target_transform=lambda y: y - 1), 26)

for _, labels in DataLoader(random_split(cifar(), [40000, 10000])[0], 10):
    F.cross_entropy(torch.ones(10, 9), labels)  # error: index-out-of-range "9 classes"
