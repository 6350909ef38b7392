# Burn's losses, optimizers, data loaders and learners.

burn.$NAMELossConfig:
  each: [CrossEntropy, BinaryCrossEntropy, Huber]
  extends: burn._Config
  class: |
    def new(*ignored):
        return burn._config()
    def init(self, *device):
        return burn.$NAMELoss()

burn.CrossEntropyLoss:
  extends: burn._Layer
  class: |
    def new(pad_index, device):
        return burn.CrossEntropyLoss()
    def forward(self, logits, targets):
        logits, targets = burn._input(logits, 2), burn._input(targets, 1)
        match_axes(targets, 0, logits, 0, says='has {actual} targets for {expected} rows of logits')
        expect_range(targets, -rust.ENDLESS, size(logits, 1), says='has {expected} classes, but its targets reach {actual}')
        return burn.Tensor.sum(logits)

burn.BinaryCrossEntropyLoss:
  extends: burn._Layer
  class: |
    def forward(self, logits, targets):
        same_shape(burn._beside(targets, logits), logits, says='has targets of {0} for logits of {1}')
        return burn.Tensor.sum(logits)

burn.MseLoss:
  also: [burn.HuberLoss]
  extends: burn._Layer
  class: |
    def new():
        return burn.MseLoss()
    default = new
    def forward(self, output, targets, reduction):
        return burn.Tensor.mean(self.forward_no_reduction(output, targets))
    def forward_no_reduction(self, output, targets):
        return burn._binary(output, targets, 'sub')

burn.AdamConfig:
  also: [burn.AdamWConfig, burn.SgdConfig, burn.RmsPropConfig, burn.AdaGradConfig, burn.MuonConfig]
  extends: burn._Config
  class: |
    def new():
        return burn._config()
    def _made_up(type):
        return new(burn.AdamConfig)
    def init(self):
        return self
    def step(self, rate, model, gradients):
        return model
    def to_record(self):
        return opaque()

# ---- Data

burn.InMemDataset:
  class: |
    def new(items):
        made = new(burn.InMemDataset)
        made._items = items if kind(items) == 'list' else rust.repeated(unknown(), any_int(1))
        return made
    def len(self):
        return len(self._items)
    def get(self, index):
        return rust.Some(rust.copy(item(self._items, index)))
    def __iter__(self):
        return make('stream', self._items)

burn.MnistItem:
  class: |
    def _made_up(type):
        made = new(burn.MnistItem)
        made.image = rust.repeated(rust.repeated(rust.cast(unknown(), 'f32'), 28), 28)
        made.label = rust.cast(unknown(), 'u8')
        return made

burn.MnistDataset:
  class: |
    def train(count=60000):
        return burn.InMemDataset.new(make('list', stream(count, lambda i: burn.MnistItem._made_up(None))))
    def test():
        return burn.MnistDataset.train(10000)

burn.DataLoaderBuilder:
  class: |
    def new(batcher):
        made = new(burn.DataLoaderBuilder)
        made._batcher, made._size = batcher, 1
        return made
    batch_size = rust.setter('_size')
    def shuffle(self, value):
        return self
    num_workers = set_device = shuffle
    def build(self, dataset):
        loader = new(burn._DataLoader)
        loader._batcher, loader._size = self._batcher, as_size(self._size)
        loader._dataset = dataset if kind(dataset) == 'object' else None
        return loader

burn._DataLoader:
  class: |
    def _batch(self, count):
        sample = unknown() if self._dataset is None else self._item()
        # Failing that, the batcher's signature says what an item is.
        items = rust.summarised(unknown(), count) if kind(sample) == 'unknown' else rust.each(count, self._item)
        return rust.method(self._batcher, 'batch', items, unknown())
    def _item(self):
        return doubtfully(lambda: rust.method(rust.method(self._dataset, 'Dataset.get', any_int(0)), 'unwrap'))
    def __iter__(self):
        width = self._size
        total = any_int(1) if self._dataset is None else rust.method(self._dataset, 'Dataset.len')
        if not is_known(total) or not is_known(width):
            return stream(any_int(1), lambda i: self._batch(with_role(width, 'batch')))
        return stream((total + width - 1) // width, lambda i: self._batch(with_role(smaller(width, total - i * width), 'batch')))
    def num_items(self):
        return any_int(0)
    def clone(self):
        return self

# Whatever is set on a learner, fitting runs the model's TrainStep on the batches.
burn.LearnerBuilder:
  also: [burn.SupervisedTraining, burn.Learner]
  class: |
    def _member(name):
        return lambda self, *ignored: self
    def new(first, loader=None, *rest):
        made = new(burn.LearnerBuilder)
        made._model, made._loader = first, loader
        return made
    def build(self, model, *rest):
        return burn.LearnerBuilder.new(model)
    def fit(self, loader, *rest):
        for batch in loader if kind(loader) == 'object' else ():
            rust.method(self._model, 'TrainStep.step', batch)
        return unknown()
    def launch(self, learner):
        return learner.fit(self._loader)
