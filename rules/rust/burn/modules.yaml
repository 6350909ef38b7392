# `#[derive(Config)]`, `#[derive(Module)]`, and Burn's layers. A layer keeps the fields of the real one, since programs
# replace them.

rust.derive.Config:
  class: |
    def _member(name):
        return rust.setter(name[5:]) if name[:5] == 'with_' else None
    def new(*given):
        type = rust.self_type()
        made, given = new(type[1]), list(given)
        for name, part_type, words, default in rust.members(type):
            if 'config' not in words:
                default = None if rust.name_of(part_type) == 'Option' else given.pop(0)
            set_field(made, name, rust.typed(default, part_type))
        return made
    def load(path):
        return rust.deserialized(rust.document(path), rust.self_type())
    def save(self, path):
        return ()

rust.derive.Module:
  class: |
    def valid(self, *ignored):
        return rust.copy(self)
    train = fork = to_device = no_grad = load_record = load_file = try_load_file = valid
    def num_params(self):
        return any_int(0)
    def into_record(self, *ignored):
        return opaque()
    save_file = devices = visit = load_from = save_into = into_record
    def map(self, mapper):
        return unknown()

burn.Param:
  also: [burn.RunningState, burn.Ignored]
  class: |
    def _stands_for(type):
        return rust.argument(type, 0) if len(type) > 2 else type
    def from_tensor(x):
        return x
    new = from_tensor
    def initialized(id, x):
        return x
    def from_data(data, device):
        return fresh(burn._data(data))

burn._Config:
  class: |
    _member = rust.derive.Config._member

burn._config:
  call: (**settings)
  body: |
    made = new(rust.self_type()[1])
    for name in settings:
        set_field(made, name, settings[name])
    return made

burn._Layer:
  extends: rust.Layer, rust.derive.Module
  class: |
    def __getattr__(self, name):
        return unknown()

burn._weight:
  call: (*sizes)
  body: fresh(sizes, dtype=burn._dtype('Float'))

# The input of a layer whose signature gives its rank.
burn._input:
  call: (x, count)
  body: rust.typed(x, ('Tensor', burn.Tensor, count))

burn.Initializer:
  class: |
    def init(self, sizes, *rest):
        return fresh(sizes, dtype=burn._dtype('Float'))
    init_with = init

burn.Initializer.$NAME:
  each: [Constant, Uniform, Normal, KaimingUniform, KaimingNormal, XavierUniform, XavierNormal, Orthogonal]
  value: burn.Initializer

burn.Initializer.Zeros: {value: burn.Initializer(), also: [burn.Initializer.Ones]}

# ---- Layers that keep the shape

burn.Relu:
  also: [burn.Gelu, burn.Sigmoid, burn.Tanh, burn.LeakyRelu, burn.HardSigmoid, burn.HardSwish, burn.Softplus, burn.Elu,
         burn.Selu, burn.Celu, burn.Softsign, burn.PRelu, burn.Dropout, burn.GaussianNoise, burn.LocalResponseNorm]
  extends: burn._Layer
  class: |
    def __init__(self, *ignored):
        pass
    def new():
        return burn.Relu()
    default = new_approximate = new
    def forward(self, x):
        return elementwise(x, 'relu')

burn.DropoutConfig:
  also: [burn.LeakyReluConfig, burn.HardSigmoidConfig, burn.SoftplusConfig, burn.EluConfig, burn.CeluConfig,
         burn.PReluConfig, burn.GaussianNoiseConfig, burn.LocalResponseNormConfig]
  extends: burn._Config
  class: |
    def new(*ignored):
        return burn._config()
    def init(self, *device):
        return burn.Relu()

# ---- Linear and Embedding

burn.LinearConfig:
  extends: burn._Config
  class: |
    def new(d_input, d_output):
        return burn._config(d_input=d_input, d_output=d_output)
    def init(self, *device):
        return burn.Linear(self.d_input, self.d_output)

burn.SwiGluConfig: {extends: burn.LinearConfig}

burn.Linear:
  extends: burn._Layer
  class: |
    def __init__(self, d_input, d_output):
        self.weight = burn._weight(d_input, d_output)
    def forward(self, x):
        return burn.linear(x, self.weight)

burn.linear:
  call: (x, weight, bias=None)
  body: matmul(x, burn._input(weight, 2), says='takes {expected} features, but its input has {actual}')

burn.EmbeddingConfig:
  extends: burn._Config
  class: |
    def new(n_embedding, d_model):
        return burn._config(n_embedding=n_embedding, d_model=d_model)
    def init(self, *device):
        return burn.Embedding(self.n_embedding, self.d_model)

burn.Embedding:
  extends: burn._Layer
  class: |
    def __init__(self, n_embedding, d_model):
        self.weight = burn._weight(n_embedding, d_model)
    def forward(self, ids):
        return burn.embedding(self.weight, ids)

burn.embedding:
  call: (weight, ids)
  body: take(burn._input(weight, 2), burn._input(ids, 2), 0, says='has {expected} rows, but its indices reach {actual}')

# ---- Norms

burn.BatchNormConfig:
  also: [burn.InstanceNormConfig]
  extends: burn._Config
  class: |
    def new(num_features):
        return burn._config(num_features=num_features)
    def init(self, *device):
        return burn.BatchNorm(self.num_features)

burn.GroupNormConfig:
  extends: burn._Config
  class: |
    def new(num_groups, num_channels):
        return burn._config(num_groups=num_groups, num_channels=num_channels)
    def init(self, *device):
        require(self.num_channels, self.num_groups, relation='%', says='cannot divide {actual} channels into {expected} groups')
        return burn.BatchNorm(self.num_channels)

burn.BatchNorm:
  also: [burn.GroupNorm, burn.InstanceNorm]
  extends: burn._Layer
  class: |
    def __init__(self, channels):
        self._channels = channels
    def forward(self, x):
        return elementwise(expect_axis(x, 1, self._channels, says='takes {expected} channels, but its input has {actual}'), 'abs')

burn.LayerNormConfig:
  also: [burn.RmsNormConfig]
  extends: burn._Config
  class: |
    def new(d_model):
        return burn._config(d_model=d_model)
    def init(self, *device):
        return burn.LayerNorm(self.d_model)

burn.LayerNorm:
  also: [burn.RmsNorm]
  extends: burn._Layer
  class: |
    def __init__(self, d_model):
        self._width = d_model
    def forward(self, x):
        # Its weight broadcasts, so either size may be 1.
        if surely(size(x, -1) == 1):
            return common.with_size(x, -1, any_int(1))
        if not surely(self._width == 1):
            expect_axis(x, -1, self._width, says='takes {expected} features, but its input has {actual}')
        return elementwise(x, 'abs')

# ---- Windows

burn.PaddingConfig1d:
  also: [burn.PaddingConfig2d, burn.PaddingConfig3d]
  class: |
    Same, Valid = 'same', 'valid'
    def Explicit(*sides):
        return sides

# The padding before and after each spatial axis. `Same` takes no account of dilation.
burn._padding:
  call: (padding, x, kernels, strides)
  body: |
    count = len(kernels)
    if kind(padding) == 'tuple' and is_known(padding):
        return list(padding[:count]), list(padding[-count:])
    if surely(padding == 'valid'):
        return [0] * count, [0] * count
    if not surely(padding == 'same'):
        return [any_int(0) for _ in kernels], [any_int(0) for _ in kernels]
    totals = []
    for i in range(count):
        length, step = size(x, i - count), as_size(strides[i])
        totals.append(larger(((length + step - 1) // step - 1) * step + as_size(kernels[i]) - length, 0))
    return [total // 2 for total in totals], [total - total // 2 for total in totals]

burn._conv_config:
  call: (channels, kernel_size, padding)
  body: burn._config(channels=channels, kernel_size=kernel_size, stride=1, dilation=1, groups=1, padding=padding, padding_out=0)

burn._conv:
  call: (cls, config, count, is_transposed)
  body: |
    inputs, outputs = common.per_axis(config.channels, 2)
    groups, layer = as_size(config.groups), new(cls)
    for channels in (inputs, outputs):
        require(channels, groups, relation='%', says='cannot divide {actual} channels into {expected} groups')
    inputs, outputs = (outputs, inputs) if is_transposed else (inputs, outputs)
    layer.weight = burn._weight(outputs, as_size(inputs) // groups, *common.per_axis(config.kernel_size, count))
    for name in ('stride', 'dilation', 'groups', 'padding', 'padding_out'):
        set_field(layer, name, field(config, name, unknown()))
    return layer

burn.Conv1dConfig:
  extends: burn._Config
  class: |
    def new(channels_in, channels_out, kernel_size):
        return burn._conv_config([channels_in, channels_out], kernel_size, 'valid')
    def init(self, *device):
        return burn._conv(burn.Conv1d, self, 1, False)

burn.Conv$NAMEdConfig:
  each: [2, 3]
  extends: burn._Config
  class: |
    def new(channels, kernel_size):
        return burn._conv_config(channels, kernel_size, 'valid')
    def init(self, *device):
        return burn._conv(burn.Conv$NAMEd, self, $NAME, False)

burn.Conv$NAMEd:
  each: [1, 2, 3]
  extends: burn._Layer
  class: |
    def _made_up(type):
        return new(type[1])
    def forward(self, x):
        x, weight = burn._input(x, 2 + $NAME), burn._input(self.weight, 2 + $NAME)
        strides = common.per_axis(self.stride, $NAME)
        before, after = burn._padding(self.padding, x, shape(weight)[2:], strides)
        return conv(x, weight, self.groups, strides, before, after, common.per_axis(self.dilation, $NAME))

burn.ConvTranspose$NAMEdConfig:
  each: [1, 2, 3]
  extends: burn._Config
  class: |
    def new(channels, kernel_size):
        return burn._conv_config(channels, kernel_size, 0)
    def init(self, *device):
        return burn._conv(burn.ConvTranspose$NAMEd, self, $NAME, True)

burn.ConvTranspose$NAMEd:
  each: [1, 2, 3]
  extends: burn._Layer
  class: |
    def _made_up(type):
        return new(type[1])
    def forward(self, x):
        before, more = common.per_axis(self.padding, $NAME), common.per_axis(self.padding_out, $NAME)
        return conv_transpose(burn._input(x, 2 + $NAME), burn._input(self.weight, 2 + $NAME), self.groups,
                              common.per_axis(self.stride, $NAME), before, [before[i] - more[i] for i in range($NAME)],
                              common.per_axis(self.dilation, $NAME))

burn.ConvOptions:
  class: |
    def new(stride, padding, dilation, groups):
        return burn._config(stride=stride, padding=tuple(padding), dilation=dilation, groups=groups)

burn.conv$NAMEd:
  each: [1, 2, 3]
  call: (x, weight, bias, options)
  body: |
    layer = new(burn.Conv$NAMEd)
    layer.weight = weight
    for name in ('stride', 'padding', 'dilation', 'groups'):
        set_field(layer, name, field(options, name, unknown()))
    return layer.forward(x)

# Strides were 1 by default before 0.18, and are the kernel's size since.
burn._pool_config:
  call: (kernel_size)
  body: |
    version = rust.version('burn')
    stride = unknown() if not is_known(version) else kernel_size if version[0] > 0 or version[1] >= 18 else 1
    return burn._config(kernel_size=kernel_size, stride=stride, strides=stride, padding='valid', dilation=1, ceil_mode=False)

burn.MaxPool$NAMEdConfig:
  each: [1, 2]
  also: [burn.AvgPool$NAMEdConfig]
  extends: burn._Config
  class: |
    new = burn._pool_config
    def init(self):
        stride = self.stride if $NAME == 1 else self.strides
        return burn.MaxPool$NAMEd(self.kernel_size, stride, self.padding, self.dilation, self.ceil_mode)

burn.MaxPool$NAMEd:
  each: [1, 2]
  also: [burn.AvgPool$NAMEd]
  extends: burn._Layer
  class: |
    def __init__(self, kernel_size, stride, padding, dilation, ceil_mode):
        self.kernel_size, self.stride, self.padding = kernel_size, stride, padding
        self.dilation, self.ceil_mode = dilation, ceil_mode
    def forward(self, x):
        x, kernels = burn._input(x, 2 + $NAME), common.per_axis(self.kernel_size, $NAME)
        if not surely(not self.ceil_mode):
            return resize(x, [any_int(1) for _ in kernels])
        strides = common.per_axis(self.stride, $NAME)
        before, after = burn._padding(self.padding, x, kernels, strides)
        return pool(x, 0, kernels, strides, before, after, common.per_axis(self.dilation, $NAME), 'max')

burn.AdaptiveAvgPool$NAMEdConfig:
  each: [1, 2]
  extends: burn._Config
  class: |
    def new(output_size):
        return burn._config(output_size=output_size)
    def init(self):
        return burn.AdaptiveAvgPool$NAMEd(self.output_size)

burn.AdaptiveAvgPool$NAMEd:
  each: [1, 2]
  extends: burn._Layer
  class: |
    def __init__(self, output_size):
        self.output_size = output_size
    def forward(self, x):
        return burn.adaptive_avg_pool$NAMEd(x, self.output_size)

burn.adaptive_avg_pool$NAMEd:
  each: [1, 2]
  call: (x, sizes, *options)
  body: resize(burn._input(x, 2 + $NAME), common.per_axis(sizes, $NAME))

burn.interpolate: {value: burn.adaptive_avg_pool2d}

burn.max_pool$NAMEd:
  each: [1, 2]
  call: (x, kernel_size, stride, padding, dilation, ceil_mode=False)
  body: burn.MaxPool$NAMEd(kernel_size, stride, tuple(common.per_axis(padding, $NAME)), dilation, ceil_mode).forward(x)

burn.avg_pool$NAMEd:
  each: [1, 2]
  call: (x, kernel_size, stride, padding, count_include_pad, ceil_mode=False)
  body: burn.max_pool$NAMEd(x, kernel_size, stride, padding, 1, ceil_mode)

burn.Interpolate$NAMEdConfig:
  each: [1, 2]
  extends: burn._Config
  class: |
    def new():
        return burn._config(output_size=None, scale_factor=None)
    def init(self):
        return self
    def forward(self, x):
        x = burn._input(x, 2 + $NAME)
        if kind(self.output_size) != 'none':
            return resize(x, common.per_axis(rust.present(self.output_size), $NAME))
        scales = common.per_axis(rust.present(self.scale_factor), $NAME)
        return resize(x, [to_int(size(x, i - $NAME) * scales[i]) for i in range($NAME)])
