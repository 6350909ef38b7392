import torch


def test_default():
    x = torch.ones(2)  # shape: [2] float64
