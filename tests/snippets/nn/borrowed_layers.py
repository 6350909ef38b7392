import torch
from timm.models.layers import DropPath, Mlp, PatchEmbed, to_2tuple, trunc_normal_
from transformers import PretrainedConfig, PreTrainedModel
from transformers.activations import ACT2FN
from transformers.pytorch_utils import Conv1D

embed = PatchEmbed(to_2tuple(32), 8, 3, 48)
tokens = embed(torch.ones(2, 3, 32, 32))  # shape: [2, 16, 48]
table = trunc_normal_(torch.zeros(1, embed.num_patches, 48))  # shape: [1, 16, 48]
tokens = DropPath(0.1)(Mlp(48, 96, 10)(tokens))  # shape: [2, 16, 10]
embed(torch.ones(2, 3, 64, 64))  # error: shape-mismatch "side 32"


class Config(PretrainedConfig):
    def __init__(self, width=6, **kwargs):
        super().__init__(**kwargs)
        self.width = width


class Model(PreTrainedModel):
    def __init__(self, config):
        super().__init__(config)
        self.up = Conv1D(self.config.width, 4)
        self.act = ACT2FN[config.activation]
        self.post_init()

    def forward(self, x):
        return self.act(self.up(x))


y = Model(Config(activation="silu"))(torch.ones(2, 4))  # shape: [2, 6] float32
