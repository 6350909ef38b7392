import torch

counts = torch.ones(4, dtype=torch.int32)
ratio = counts / 2  # shape: [4] float32
same = counts + torch.tensor(1)  # shape: [4] int32
total = counts.sum()  # shape: [] int64
counts.mean()  # error: dtype-mismatch "floating-point"
counts += 0.5  # error: dtype-mismatch "in place"
1 - (ratio > 0)  # error: dtype-mismatch "bool"
ratio.view(4 / 2, 2)  # error: dtype-mismatch "whole numbers"
ratio.masked_fill(ratio.byte(), 0)

weight = torch.ones(3, 3, device="cuda")
weight.half() @ weight  # error: dtype-mismatch
with torch.autocast("cuda"):
    product = weight.half() @ weight  # shape: [3, 3] float16
    scores = product.softmax(-1)  # shape: [3, 3] float32
    with torch.autocast("cuda", enabled=False):
        product @ weight  # error: dtype-mismatch

torch.set_default_dtype(torch.float64)
wide = torch.zeros(2) + torch.tensor([1.0])  # shape: [2] float64
