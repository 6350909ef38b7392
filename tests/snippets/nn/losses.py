import torch
import torch.nn.functional as F
from torch import nn

from somewhere import labels

logits = torch.ones(4, 5)
loss = nn.CrossEntropyLoss()(logits, torch.arange(4))  # shape: [] float32
loss = F.cross_entropy(logits, labels, reduction="none")  # shape: [4]
for label in torch.arange(4):
    F.cross_entropy(logits[:1], label)  # error: rank-mismatch "[batch]"
F.cross_entropy(logits, torch.ones(4))  # error: dtype-mismatch "float32"
F.cross_entropy(logits, torch.randint(0, 6, (4,)))  # error: index-out-of-range "5 classes"
F.cross_entropy(logits, torch.randint(0, 6, (4,)), ignore_index=5)
nn.CrossEntropyLoss(torch.ones(5))(logits.cuda(), torch.arange(4).cuda())  # error: device-mismatch "class weights"
nn.CrossEntropyLoss(torch.ones(5)).cuda()(logits.cuda(), torch.arange(4).cuda())
nn.BCELoss()(torch.ones(4, 1), torch.ones(4))  # error: rank-mismatch
