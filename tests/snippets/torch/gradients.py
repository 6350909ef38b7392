import torch

images = torch.ones(8, 3, 16, 16, requires_grad=True)
scores = images.mean((1, 2, 3))
scores.backward()  # error: shape-mismatch "single number"
scores.backward(torch.ones(8))
scores.item()  # error: shape-mismatch "one element"

slopes = torch.autograd.grad(scores, images, torch.ones(8), create_graph=True)[0]
slopes.norm(2, dim=1)  # warning: partial-norm "each pixel"
each = slopes.flatten(1).norm(2, dim=1)  # shape: [8]

saliency = torch.autograd.grad(scores, images, torch.ones(8))[0].norm(dim=1)  # shape: [8, 16, 16]


class Repeat(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return x.repeat(2)


with torch.no_grad():
    twice = Repeat.apply(scores)  # shape: [16]
