import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset

head, classifier = nn.Linear(5, 1), nn.Linear(5, 3)
x, y = next(iter(DataLoader(TensorDataset(torch.randn(64, 5), torch.randn(64)), batch_size=8)))

loss = ((head(x) - y) ** 2).mean()  # warning: accidental-broadcast
loss = ((head(x).squeeze(1) - y) ** 2).mean()
# Meant: an axis added for the purpose, one source on both sides, or a table that is not reduced whole.
loss = (y[:, None] - torch.randn(8)).abs().mean()
scores = head(x)
loss = (scores - scores.T).relu().mean()
loss = (head(x) - y).min(dim=1).values.mean()

p = classifier(x).softmax(dim=0)  # warning: softmax-axis "batch"
p = head(x).softmax(dim=1)  # warning: softmax-axis "size is 1"
p = classifier(x).softmax(dim=1)
p = head(x).softmax(dim=0)

images = torch.rand(2, 16, 16, 3)
z = images.reshape(2, 3, 16, 16)  # warning: scrambling-reshape
z = images.permute(0, 3, 1, 2).reshape(2, 3, 16, 16)
z = x.reshape(-1, x.shape[0])  # warning: scrambling-reshape
z = torch.stack([x, x]).reshape(8, 10)  # warning: scrambling-reshape
z = torch.stack([x, x]).transpose(0, 1).reshape(8, 10)
