# candle_nn: variables, layers, functions and losses.

candle_nn.$NAME: {each: [ops, loss, rotary_emb, kv_cache], value: candle_nn}

candle_nn.VarBuilder:
  class: |
    def _made_up(type):
        return candle_nn.VarBuilder.zeros(unknown(), unknown())
    def zeros(*arguments):
        made = new(candle_nn.VarBuilder)
        made._dtype, made._device, made._prefix = arguments[-2], arguments[-1], ''
        made._stored, made._adds = None, False
        return made
    def from_tensors(tensors, dtype, device):
        made = candle_nn.VarBuilder.zeros(dtype, device)
        made._stored = tensors
        return made
    def from_varmap(variables, dtype, device):
        made = candle_nn.VarBuilder.from_tensors(field(variables, '_stored', None), dtype, device)
        made._adds = True
        return made
    from_mmaped_safetensors = from_buffered_safetensors = from_slice_safetensors = zeros
    from_pth = from_npz = from_backend = zeros
    def pp(self, name):
        if kind(self._stored) != 'dict':
            return self
        inner = clone(self)
        inner._prefix = f'{self._prefix}{name}.'
        return inner
    push_prefix = pp
    def clone(self):
        return self
    def root(self, *ignored):
        return candle_nn.VarBuilder.zeros(self._dtype, self._device)
    set_prefix = rename_f = root
    def dtype(self):
        return self._dtype
    def device(self):
        return self._device
    def contains_tensor(self, name):
        return unknown()
    prefix = lambda self: any_str()
    to_dtype = set_dtype = rust.setter('_dtype')
    set_device = rust.setter('_device')
    def get(self, sizes, name, hints=None):
        return candle_nn._variable(self, candle._sizes(sizes), name)
    get_with_hints = get
    def get_with_hints_dtype(self, sizes, name, hints, dtype):
        return fresh(candle._sizes(sizes), dtype=dtype, device=self._device)

candle_nn._variable:
  call: (vb, sizes, name=None)
  body: |
    made = fresh(sizes, dtype=field(vb, '_dtype', unknown()), device=field(vb, '_device', unknown()))
    if name is not None:
        candle_nn._register(vb, name, made)
    return made

# A name stands for one tensor: that which was given, or in a VarMap the first that was asked for.
candle_nn._register:
  call: (vb, name, wanted)
  body: |
    key = f'{vb._prefix}{name}' if kind(field(vb, '_stored', None)) == 'dict' else any_str()
    if not is_known(key):
        return
    stored = lookup(vb._stored, key, None)
    if kind(stored) == 'tensor':
        same_shape(wanted, stored, says=f'asks for `{key}` as ' + '{0}, but it is {1}')
    elif vb._adds:
        store(vb._stored, key, wanted)

candle_nn.VarMap:
  class: |
    def new():
        made = new(candle_nn.VarMap)
        made._stored = {}
        return made
    def all_vars(self):
        return opaque()
    def clone(self):
        return self

candle_nn._takes:
  call: (x, weight)
  body: same_device(same_dtype(x, weight, says='has {expected} weights, but its input is {actual}'), weight)

candle_nn._Weighted:
  extends: rust.Layer
  class: |
    def __init__(self, weight, bias=None, config=None):
        self._weight, self._bias, self._config = candle._as_tensor(weight), bias, config
    def new(*parts):
        return rust.self_type()[1](*parts)
    def weight(self):
        return self._weight
    def bias(self):
        return self._bias
    def config(self):
        return self._config

# ---- Linear and Embedding

candle_nn.linear:
  also: [candle_nn.linear_no_bias, candle_nn.linear_b]
  call: (inputs, outputs, *rest)
  body: candle_nn.Linear(candle_nn._variable(rest[-1], [outputs, inputs], 'weight'), unknown())

candle_nn.Linear:
  extends: candle_nn._Weighted
  class: |
    def forward(self, x):
        x, weight = candle._as_tensor(x), self._weight
        if not possibly(rank(weight) == 2):
            return fresh(unknown(), like=x)
        expect_rank(candle_nn._takes(x, weight), 2, 4)
        result = matmul(x, swap(expect_rank(weight, 2), 0, 1), dtype=candle._dtype(x, weight), says='takes {expected} features, but its input has {actual}')
        bias = rust.present(self._bias)
        if kind(bias) == 'tensor' and surely(rank(bias) == 1):
            combine(result, bias, 'add', says='gives {0}, which its bias of {1} does not fit')
        return result

candle_nn.embedding:
  call: (rows, width, vb)
  body: candle_nn.Embedding(candle_nn._variable(vb, [rows, width], 'weight'))

candle_nn.Embedding:
  extends: candle_nn._Weighted
  class: |
    def embeddings(self):
        return self._weight
    def hidden_size(self):
        return size(self._weight, -1)
    def forward(self, ids):
        table = self._weight if possibly(rank(self._weight) == 2) else fresh(unknown())
        return take(expect_rank(table, 2), candle._indices(ids), 0, says='has {expected} rows, but its indices reach {actual}')

# ---- Convolutions

candle_nn.Conv1dConfig:
  also: [candle_nn.Conv2dConfig, candle_nn.ConvTranspose1dConfig, candle_nn.ConvTranspose2dConfig]
  class: |
    def default():
        made = new(candle_nn.Conv1dConfig)
        made.padding, made.output_padding, made.stride, made.dilation, made.groups = 0, 0, 1, 1, 1
        return made

candle_nn._conv_config:
  call: (config)
  body: |
    config = rust.typed(config, ('Conv1dConfig', candle_nn.Conv1dConfig))
    return clone(config) if kind(config) == 'object' else unknown()

candle_nn.conv$NAMEd:
  each: [1, 2]
  also: [candle_nn.conv$NAMEd_no_bias]
  call: (inputs, outputs, kernel, config, vb)
  body: |
    config = candle_nn._conv_config(config)
    sizes = [outputs, as_size(inputs) // as_size(config.groups)] + [kernel] * $NAME
    return candle_nn.Conv$NAMEd(candle_nn._variable(vb, sizes, 'weight'), unknown(), config)

candle_nn.Conv$NAMEd:
  each: [1, 2]
  extends: candle_nn._Weighted
  class: |
    def forward(self, x):
        config = candle_nn._conv_config(self._config)
        return candle._conv(candle_nn._takes(x, self._weight), self._weight, $NAME, config.padding, config.stride, config.dilation, config.groups)
    def absorb_bn(self, norm):
        return self

candle_nn.conv_transpose$NAMEd:
  each: [1, 2]
  also: [candle_nn.conv_transpose$NAMEd_no_bias]
  call: (inputs, outputs, kernel, config, vb)
  body: |
    config = candle_nn._conv_config(config)
    sizes = [inputs, as_size(outputs) // as_size(config.groups if $NAME == 1 else 1)] + [kernel] * $NAME
    return candle_nn.ConvTranspose$NAMEd(candle_nn._variable(vb, sizes, 'weight'), unknown(), config)

candle_nn.ConvTranspose$NAMEd:
  each: [1, 2]
  extends: candle_nn._Weighted
  class: |
    def forward(self, x):
        config = candle_nn._conv_config(self._config)
        return candle.Tensor.conv_transpose$NAMEd(candle_nn._takes(x, self._weight), self._weight, config.padding, config.output_padding,
                                                  config.stride, config.dilation, config.groups if $NAME == 1 else 1)

# ---- Norms

candle_nn.layer_norm:
  also: [candle_nn.layer_norm_no_bias, candle_nn.rms_norm, candle_nn.layer_norm_slow, candle_nn.rms_norm_slow]
  call: (first, second, *rest)
  body: |
    # candle_nn::ops has functions of the same names, which take the input and the weight.
    if kind(first) == 'tensor' or kind(second) == 'tensor':
        return candle_nn.LayerNorm(second).forward(candle._as_tensor(first))
    return candle_nn.LayerNorm(candle_nn._variable(rest[-1], [first], 'weight')) if kind(first) == 'int' or kind(rest[-1]) == 'object' else unknown()

candle_nn.LayerNorm:
  also: [candle_nn.RmsNorm]
  extends: candle_nn._Weighted
  class: |
    new_no_bias = rms_norm = candle_nn._Weighted.new
    def into_inner(self):
        return self
    def forward(self, x):
        weight = self._weight
        # Some paths through it broadcast.
        if surely(rank(weight) == 1) and not surely(size(weight, 0) == 1) and not surely(size(x, -1) == 1):
            match_axes(x, -1, weight, 0, says='takes {expected} features, but its input has {actual}')
        return elementwise(candle_nn._takes(x, weight), 'abs')
    forward_diff = forward

candle_nn.batch_norm:
  call: (channels, config, vb)
  body: candle_nn.BatchNorm(candle_nn._variable(vb, [channels]))

candle_nn.group_norm:
  call: (groups, channels, eps, vb)
  body: |
    require(channels, groups, relation='%', says='cannot divide {actual} channels into {expected} groups')
    return candle_nn.GroupNorm(candle_nn._variable(vb, [channels]))

candle_nn.BatchNorm:
  extends: rust.Layer
  class: |
    _least = 2
    def __init__(self, weight):
        self._weight = candle._as_tensor(weight)
    def forward(self, x, train=False):
        expect_rank(x, self._least, None)
        return elementwise(match_axes(x, 1, self._weight, -1, says='takes {expected} channels, but its input has {actual}'), 'abs')
    forward_t = forward_train = forward
    def running_mean(self):
        return self._weight
    running_var = running_mean
    def eps(self):
        return any_float()
    def weight_and_bias(self):
        return rust.Some((self._weight, self._weight)) if unknown() else None

candle_nn.GroupNorm:
  extends: candle_nn.BatchNorm
  class: _least = 3

# ---- Layers without weights, and containers

candle_nn.Dropout:
  also: [candle_nn.Identity, candle_nn.PReLU]
  extends: rust.Layer
  class: |
    def __init__(self, *ignored):
        pass
    def new(*ignored):
        return candle_nn.Dropout()
    def forward(self, x, train=False):
        return elementwise(x, 'relu')

candle_nn.prelu: {value: candle_nn.Dropout.new}

# One that is not known may be Swiglu, which halves the last axis.
candle_nn.Activation:
  class: |
    Relu = Relu2 = Relu6 = Gelu = NewGelu = GeluPytorchTanh = Silu = Sigmoid = HardSigmoid = candle_nn.Dropout()
    Swish = HardSwish = Mish = Relu
    Elu = LeakyRelu = candle_nn.Dropout.new
    def _made_up(type):
        return new(candle_nn.Activation)
    def forward(self, x):
        return common.with_size(x, -1, any_int(1))

candle_nn.seq:
  call: ()
  body: candle_nn.Sequential([])

candle_nn.Sequential:
  extends: rust.Sequential
  class: |
    def _unknown_input(self):
        return fresh(unknown())

# A closure is a module already.
candle_nn.func:
  also: [candle_nn.func_t]
  call: (f)
  body: f

candle_nn.Func:
  also: [candle_nn.FuncT]
  class: new = candle_nn.func

# ---- Recurrent layers

candle_nn.lstm:
  call: (inputs, hidden, config, vb)
  body: candle_nn.LSTM(candle_nn._variable(vb, [inputs, hidden]))

candle_nn.gru:
  call: (inputs, hidden, config, vb)
  body: candle_nn.GRU(candle_nn._variable(vb, [inputs, hidden]))

candle_nn.LSTMState:
  also: [candle_nn.GRUState]
  class: |
    def new(h, c):
        state = new(candle_nn.LSTMState)
        state.h, state.c = h, c
        return state
    def h(self):
        return field(self, 'h', unknown())
    def c(self):
        return field(self, 'c', unknown())

candle_nn.LSTM:
  extends: rust.Layer
  class: |
    new = candle_nn.lstm
    def __init__(self, weight):
        self._weight = expect_rank(candle._as_tensor(weight), 2)
    def zero_state(self, batch):
        h = fresh([batch, size(self._weight, 1)], like=self._weight)
        return candle_nn.LSTMState.new(h, h)
    def step(self, x, state=None):
        h = matmul(expect_rank(candle_nn._takes(x, self._weight), 2), self._weight, says='takes {expected} features, but its input has {actual}')
        if kind(field(state, 'h', None)) == 'tensor':
            same_shape(state.h, h, says='is given a state of {0}, where it needs {1}')
        return candle_nn.LSTMState.new(h, h)
    def seq(self, x, state=None):
        state = self.step(reduce(expect_rank(x, 3), [1], False, 'sum'), state)
        return make('list', stream(size(x, 1), lambda i: state))
    seq_init = seq
    def states_to_tensor(self, states):
        return common.stack([state.h for state in states], 1)

candle_nn.GRU:
  extends: candle_nn.LSTM
  class: |
    new = candle_nn.gru
    def states_to_tensor(self, states):
        return common.concat([state.h for state in states], 1)

# ---- Caches

candle_nn.KvCache:
  also: [candle_nn.ConcatKvCache]
  class: |
    def new(axis, longest=None):
        made = new(candle_nn.KvCache)
        made._axis, made._kept = axis, None
        return made
    def append(self, k, v):
        if self._kept is not None:
            k, v = [candle.Tensor.cat([old, more], self._axis) for old, more in zip(self._kept, (k, v))]
        self._kept = (k, v)
        return k, v
    def current_seq_len(self):
        return 0 if self._kept is None else size(self._kept[0], self._axis)
    def reset(self):
        self._kept = None

# ---- Functions

candle_nn.$NAME:
  each: [softmax, log_softmax]
  call: (x, axis)
  body: along(x, axis, '$NAME')

candle_nn.softmax_last_dim:
  call: (x)
  body: along(x, -1, 'softmax')

candle_nn.$NAME:
  each: [silu, sigmoid, hard_sigmoid, mish, leaky_relu, selu, dropout]
  call: (x, *ignored)
  body: elementwise(x, 'relu')

candle_nn.swiglu:
  call: (x)
  body: common.with_size(expect_axis(x, -1, 2, relation='%'), -1, size(x, -1) // 2)

candle_nn.pixel_shuffle:
  call: (x, factor)
  body: |
    batch, channels, height, width = candle.Tensor.dims4(x)
    expect_axis(x, 1, factor * factor, relation='%')
    return fresh([batch, channels // (factor * factor), height * factor, width * factor], like=x)

candle_nn.pixel_unshuffle:
  call: (x, factor)
  body: |
    batch, channels, height, width = candle.Tensor.dims4(x)
    return fresh([batch, channels * factor * factor, height // factor, width // factor], like=x)

candle_nn.one_hot:
  call: (ids, depth, on, off)
  body: tile(unsqueeze(elementwise(ids, 'abs', dtype=rust.dtype(rust.number_type(on))), -1), -1, depth)

candle_nn._rope:
  call: (x, cos, sin, time)
  body: |
    expect_rank(x, 4)
    for table in (cos, sin):
        expect_rank(candle._agree(table, x), 2, 3)
        expect_axis(x, -1, 2 * size(table, -1), says='has a table for {expected} features, but its input has {actual}')
        match_axes(x, time, table, -2, relation='<=', says='has a table of {expected} positions, but its input has {actual}')
    return elementwise(x, 'abs')

candle_nn.rope:
  also: [candle_nn.rope_i]
  call: (x, cos, sin)
  body: candle_nn._rope(x, cos, sin, 2)

candle_nn.rope_thd:
  call: (x, cos, sin)
  body: candle_nn._rope(x, cos, sin, 1)

candle_nn.rope_slow:
  also: [candle_nn.rope_i_slow]
  call: (x, cos, sin)
  body: elementwise(expect_rank(x, 4), 'abs')

candle_nn.nll:
  also: [candle_nn.cross_entropy]
  call: (logits, targets)
  body: |
    expect_rank(logits, 2, says='needs logits of rank 2, but gets {0}')
    expect_rank(targets, 1, says='needs targets of rank 1, but gets {0}')
    match_axes(targets, 0, logits, 0, says='has {actual} targets for {expected} rows of logits')
    expect_range(candle._indices(targets), 0, size(logits, 1), says='has {expected} classes, but its targets reach {actual}')
    return reduce(logits, [0, 1], False, 'mean')

candle_nn.mse:
  also: [candle_nn.binary_cross_entropy_with_logit, candle_nn.huber]
  call: (output, targets, delta=None)
  body: common.reduce(candle._strict(candle._as_tensor(output), targets, 'sub'), None, False, 'mean')

# ---- candle_datasets

candle.vision: {value: candle}

candle.mnist.load:
  also: [candle.mnist.load_dir, candle.fashion_mnist.load]
  call: (*folder)
  body: rust.vision_dataset(candle.Tensor, [784], 60000, 'uint8')

candle.cifar.load:
  also: [candle.cifar.load_dir]
  call: (*folder)
  body: rust.vision_dataset(candle.Tensor, [3, 32, 32], 50000, 'uint8')

rust.vision_dataset:
  call: (cls, image, count, label_dtype, container=object)
  body: |
    made = new(container)
    for name, n in (('train', count), ('test', 10000)):
        set_field(made, name + '_images', fresh([n, *image], dtype='float32', device='cpu', kind=cls))
        set_field(made, name + '_labels', fresh([n], dtype=label_dtype, device='cpu', kind=cls, low=0, high=9))
    made.labels = 10
    return made
