# The small layers that model files commonly borrow from transformers and timm.

transformers.$NAME:
  each: [activations, modeling_layers, pytorch_utils]
  value: transformers

transformers.GradientCheckpointingLayer:
  extends: torch.nn.Module

# Every activation in the table keeps its input's shape.
huggingface._Activations:
  extends: opaque()
  class: |
    def __getitem__(self, name):
        return torch.nn.GELU()
transformers.ACT2FN: {value: huggingface._Activations()}

transformers.Conv1D:
  extends: torch.nn.Module
  class: |
    def __init__(self, nf, nx):
        self.nf, self.nx, self.weight, self.bias = nf, nx, torch.nn._weight([nx, nf]), torch.nn._weight([nf])
    def forward(self, x):
        return torch.nn.functional.linear(x, swap(self.weight, 0, 1), self.bias)

timm.models.$NAME:
  each: [layers, vision_transformer, registry]
  value: timm.layers

timm.layers.$NAME:
  each: [helpers, drop, mlp, patch_embed, weight_init]
  value: timm.layers

timm.layers.register_model:
  also: [timm.models.register_model]
  call: (fn)
  body: fn

timm.layers.to_$NAMEtuple:
  each: [1, 2, 3, 4]
  value: torch.nn.utils._ntuple($NAME)

timm.layers.$NAME:
  each: [trunc_normal_, trunc_normal_tf_, lecun_normal_, variance_scaling_]
  value: torch.nn.init.normal_

timm.layers.drop_path:
  call: (x, drop_prob=0.0, training=False, scale_by_keep=True)
  body: elementwise(x, 'dropout')

timm.layers.DropPath:
  extends: torch.nn.Module
  class: |
    def __init__(self, drop_prob=0.0, scale_by_keep=True):
        self.drop_prob, self.scale_by_keep = drop_prob, scale_by_keep
    def forward(self, x):
        return timm.layers.drop_path(x)

timm.layers.Mlp:
  extends: torchvision.models._Network
  class: |
    _path = ('fc1', 'act', 'fc2')
    def __init__(self, in_features, hidden_features=None, out_features=None, act_layer=torch.nn.GELU, bias=True,
                 drop=0.0):
        self.fc1 = torch.nn.Linear(in_features, hidden_features or in_features)
        self.act = act_layer()
        self.fc2 = torch.nn.Linear(self.fc1.out_features, out_features or in_features)

timm.layers.PatchEmbed:
  extends: torch.nn.Module
  class: |
    _is_complete = False
    def __init__(self, img_size=224, patch_size=16, in_chans=3, embed_dim=768, norm_layer=None, flatten=True, *,
                 bias=True):
        self.patch_size, self.flatten = torch.nn._per_axis(patch_size, 2), flatten
        self.img_size = self.grid_size = self.num_patches = None
        if img_size is not None:
            self.img_size = torch.nn._per_axis(img_size, 2)
            self.grid_size = tuple([side // patch for side, patch in zip(self.img_size, self.patch_size)])
            self.num_patches = math.prod(self.grid_size)
        self.proj = torch.nn.Conv2d(in_chans, embed_dim, patch_size, patch_size, bias=bias)
        self.norm = norm_layer(embed_dim) if norm_layer else torch.nn.Identity()
    def forward(self, x):
        expect_rank(x, 4, says='takes [batch, channels, height, width], but its input is {0}')
        if self.img_size is not None and field(self, 'strict_img_size', True):
            for axis in (-2, -1):
                expect_axis(x, axis, self.img_size[axis], says='takes images of side {expected}, but is given {actual}')
        x = self.proj(x)
        return self.norm(swap(flatten(x, 2, 3), 1, 2) if self.flatten else x)
