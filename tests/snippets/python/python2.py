import torch

print "whole division"
x = torch.ones(7 / 2, len(xrange(4)))  # shape: [3, 4]
