import torch

heads = torch.ones(2, 4, 10, 10) @ torch.ones(2, 4, 10, 16)
heads.transpose(1, 2).view(2, 10, 64)  # error: shape-mismatch "contiguous"
copied = heads.transpose(1, 2).contiguous().view(2, 10, 64)  # shape: [2, 10, 64]
reshaped = heads.transpose(1, 2).reshape(2, 10, 64)  # shape: [2, 10, 64]
split = heads.transpose(1, 2).view(2, 10, 4, 2, 8)  # shape: [2, 10, 4, 2, 8]
back = heads.transpose(1, 2).transpose(1, 2).view(-1)  # shape: [1280]

turned = torch.ones(2, 3).t()
turned.t_()
flat = turned.view(6)  # shape: [6]


def perhaps_copied(flag):
    x = heads.transpose(1, 2)
    if flag:
        x = x.contiguous()
    return x.view(2, 10, 64)


def of_any_layout(x: torch.Tensor):
    return x.reshape(2, 3, 4).transpose(1, 2).view(2, 12)
