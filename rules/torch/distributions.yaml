# A distribution is its `_draw`: a tensor like one sample, whose last `_event_rank` axes are one event.

torch.distributions.Distribution:
  also: [torch.distributions.distribution.Distribution]
  class: |
    _event_rank = 0
    batch_shape = property(lambda self: shape(self._summed(self._draw), torch.Size))
    mean = mode = stddev = variance = property(lambda self: elementwise(self._draw, 'abs', dtype=self._dtype))
    def _summed(self, x):
        return elementwise(reduce(x, list(range(-self._event_rank, 0)), False, 'sum'), 'abs', dtype=self._dtype)
    def sample(self, sample_shape=()):
        if is_known(sample_shape) and not sample_shape:
            return elementwise(self._draw, 'copy')
        return broadcast_to(self._draw, [*sample_shape, *shape(self._draw)])
    rsample = sample
    def log_prob(self, value):
        return self._summed(combine(value, self._draw, 'sub', says='is given {0}, which does not broadcast with {1}'))
    def entropy(self):
        return self._summed(self._draw)

torch.distributions.$NAME:
  each: [Normal, Uniform, Beta, Gamma, Laplace, Cauchy, LogNormal, Gumbel]
  extends: torch.distributions.Distribution
  class: |
    def __init__(self, *args, validate_args=None, **kwargs):
        first, second = [*args, *kwargs.values()]
        self.loc, self.scale = first, second
        self._draw = torch.tensor(0.0) + first + second
        self._dtype = dtype_of(self._draw)
  examples:
    - torch.distributions.$NAME(torch.ones(2, 3), 2 * torch.ones(3)).sample((4,))
    - torch.distributions.$NAME(torch.ones(2, 3), 2 * torch.ones(4)).sample()
torch.distributions.normal.Normal: {value: torch.distributions.Normal}

torch.distributions.$NAME:
  each: [Bernoulli, Poisson, Exponential]
  extends: torch.distributions.Distribution
  class: |
    def __init__(self, *args, validate_args=None, **kwargs):
        self._draw = self.probs = self.logits = torch.tensor(0.0) + [*args, *kwargs.values()][0]
        self._dtype = dtype_of(self._draw)
  examples:
    - torch.distributions.$NAME(torch.ones(2, 3)).log_prob(torch.ones(3))

torch.distributions.Categorical:
  also: [torch.distributions.categorical.Categorical]
  extends: torch.distributions.Distribution
  class: |
    def __init__(self, probs=None, logits=None, validate_args=None):
        self.probs = self.logits = elementwise(logits if kind(probs) == 'none' else probs, 'abs')
        self._draw = reduce(self.probs, [-1], False, 'argmax', dtype='int64')
        self._dtype = dtype_of(self.probs)
  examples:
    - torch.distributions.Categorical(torch.ones(2, 3)).sample()
    - torch.distributions.Categorical(logits=torch.ones(2, 3)).log_prob(torch.zeros(2, 1))
    - torch.distributions.Categorical(logits=torch.ones(2, 3)).log_prob(torch.zeros(3))

torch.distributions.$NAME:
  each: [Dirichlet, OneHotCategorical]
  extends: torch.distributions.Bernoulli
  class: _event_rank = 1
  examples:
    - torch.distributions.$NAME(torch.ones(2, 3)).entropy()

torch.distributions.MultivariateNormal:
  extends: torch.distributions.Distribution
  class: |
    _event_rank = 1
    def __init__(self, loc, *args, validate_args=None, **kwargs):
        matrix = expect_rank([*args, *kwargs.values()][0], 2, None)
        match_axes(loc, -1, matrix, -1, says='has a mean of {actual} numbers, but a matrix for {expected}')
        self.loc = self._draw = loc + reduce(matrix, [-1], False, 'sum')
        self._dtype = dtype_of(loc)
  examples:
    - torch.distributions.MultivariateNormal(torch.ones(2, 3), torch.eye(3)).log_prob(torch.ones(3))
    - torch.distributions.MultivariateNormal(torch.ones(2, 3), torch.eye(4)).sample()

torch.distributions.Independent:
  extends: torch.distributions.Distribution
  class: |
    def __init__(self, base_distribution, reinterpreted_batch_ndims, validate_args=None):
        self.base_dist, self._draw, self._dtype = base_distribution, base_distribution._draw, base_distribution._dtype
        self._event_rank = base_distribution._event_rank + reinterpreted_batch_ndims
  examples:
    - torch.distributions.Independent(torch.distributions.Normal(torch.ones(2, 3), 1), 1).entropy()

torch.distributions.kl_divergence:
  also: [torch.distributions.kl.kl_divergence]
  call: (p, q)
  body: p.entropy() + q.entropy()
