# The two distributions that policies and autoencoders use most.

tensorflow.distributions.Normal:
  also: [tensorflow.contrib.distributions.Normal]
  class: |
    def __init__(self, loc=0.0, scale=1.0, *args, **options):
        # Before 1.0 they were `mu` and `sigma`.
        self.loc, self.scale = lookup(options, 'mu', loc), lookup(options, 'sigma', scale)
    def mean(self):
        immediate()
        return recorded(tensorflow._spread, self.loc, self.scale)
    stddev = entropy = mode = mean
    def log_prob(self, value, name=None):
        immediate()
        return recorded(tensorflow._spread, self.mean(), value)
    prob = log_prob
    def sample(self, sample_shape=(), seed=None, name=None):
        immediate()
        return recorded(tensorflow._samples, self.mean(), sample_shape)
  examples:
    - tf1.distributions.Normal(tf1.ones([4, 2]), 1.0).sample(3)
    - tf1.distributions.Normal(tf1.ones([4, 2]), 1.0).log_prob(tf1.ones([2]))
    - tf1.distributions.Normal(tf1.ones([4, 2]), 1.0).log_prob(tf1.ones([3]))

tensorflow._spread:
  call: (a, b)
  body: elementwise(tensorflow._binary(a, b, 'max'), 'abs')

tensorflow._samples:
  call: (x, sample_shape)
  body: |
    x, counts = tensorflow._operand(x), tensorflow._numbers(sample_shape)
    if not is_known(counts):
        return fresh(unknown(), like=x)
    for count in counts[::-1]:
        x = tile(unsqueeze(x, 0), 0, count)
    return elementwise(x, 'abs')

tensorflow.distributions.Categorical:
  also: [tensorflow.contrib.distributions.Categorical]
  class: |
    def __init__(self, logits=None, probs=None, dtype='int32', **_):
        self._scores, self._dtype = tensorflow._given(logits, probs), dtype
    def entropy(self):
        immediate()
        return recorded(tensorflow.reduce_max, self._scores, -1)
    def sample(self, sample_shape=(), seed=None, name=None):
        immediate()
        return recorded(tensorflow._samples, recorded(tensorflow.cast, self.entropy(), self._dtype), sample_shape)
  examples:
    - tf1.distributions.Categorical(tf1.ones([4, 2])).sample()
