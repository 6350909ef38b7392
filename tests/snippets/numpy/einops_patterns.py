import numpy as np
import torch
from einops import pack, parse_shape, rearrange, repeat, unpack
from einops.layers.torch import Rearrange, Reduce

images = torch.ones(2, 3, 32, 32)
patches = Rearrange("b c (h p) (w q) -> b (h w) (p q c)", p=8, q=8)(images)  # shape: [2, 16, 192]
pooled = Reduce("b n d -> b d", "mean")(patches)  # shape: [2, 192]
tokens, parts = pack([pooled, patches], "b * d")
joined = tokens  # shape: [2, 17, 192]
summary = unpack(tokens, parts, "b * d")[0]  # shape: [2, 192]
channels = torch.ones(parse_shape(images, "_ c _ _")["c"])  # shape: [3]
stacked = repeat(np.ones((4, 5)), "h w -> h w c", c=3)  # shape: [4, 5, 3] float64
rearrange(images, "b c h w -> b (h w)")  # error: shape-mismatch "`c` only on the left"
repeat(pooled, "b d -> b n d")  # error: shape-mismatch "with no size"
rearrange(patches, "b n (h d) -> b h n d", h=5)  # error: shape-mismatch "192"
