# Lightning. The trainer runs a module's steps over its loaders, on a device and in a precision that are not known.

pytorch_lightning: {value: lightning}
lightning.pytorch: {value: lightning}

lightning._Saving:
  class: |
    def __new__(cls, *args, **kwargs):
        made = new(cls)
        made._given = arguments_of(cls.__init__, None, *args, **kwargs)
        made.hparams = torch.nn._Settings()
        return made
    def save_hyperparameters(self, *names, **options):
        if not names and is_known(self._given):
            for name in self._given:
                set_field(self.hparams, name, self._given[name])
    def prepare_data(self):
        pass
    def setup(self, stage=None):
        pass
    trainer = property(lambda self: opaque())

lightning.LightningDataModule:
  extends: lightning._Saving

lightning.LightningModule:
  extends: lightning._Saving, torch.nn.Module
  class: |
    automatic_optimization = True
    device = dtype = logger = current_epoch = global_step = global_rank = property(lambda self: opaque())
    def log(self, *args, **kwargs):
        pass
    log_dict = print = manual_backward = toggle_optimizer = untoggle_optimizer = clip_gradients = log
    def optimizers(self, *args, **kwargs):
        return opaque()
    lr_schedulers = all_gather = optimizers
    def freeze(self):
        self.eval()
    def unfreeze(self):
        self.train()

lightning._moved:
  call: (batch)
  body: |
    if kind(batch) in ('tuple', 'list') and is_known(batch):
        return make(kind(batch), [lightning._moved(part) for part in batch], class_of(batch))
    if kind(batch) == 'dict' and is_known(batch):
        return {key: lightning._moved(batch[key]) for key in batch}
    return elementwise(batch, 'copy', device=unknown()) if kind(batch) == 'tensor' else batch

lightning.Trainer:
  class: |
    def __init__(self, precision=32, **options):
        self._is_float32 = surely(precision in (32, '32', '32-true'))
    def _prepare(self, model, stage, *sources):
        for source in (*sources, model):
            if surely(isinstance(source, lightning._Saving)):
                source.prepare_data()
                source.setup(stage)
        torch.nn._retag(model, None if self._is_float32 else unknown(), unknown())
    def _run(self, model, step, loader, split, *sources):
        for source in (*sources, model):
            if loader is None and defines(source, split + '_dataloader'):
                loader = getattr(source, split + '_dataloader')()
        changes_batches = any(defines(source, hook) for source in (*sources, model) for hook in
                              ('on_before_batch_transfer', 'on_after_batch_transfer', 'transfer_batch_to_device'))
        if not defines(model, step) or not surely(isinstance(loader, torch.utils.data.DataLoader)) or changes_batches:
            return
        model.train(split == 'train')
        for hook in (step.replace('training', 'train').replace('step', moment) for moment in ('start', 'epoch_start')):
            if defines(model, 'on_' + hook):
                getattr(model, 'on_' + hook)()
        method = getattr(model, step)
        for index, batch in enumerate(loader):
            method(*(lightning._moved(batch), index, any_int(0))[:len(parameters_of(method))])
    def fit(self, model, train_dataloaders=None, val_dataloaders=None, datamodule=None, ckpt_path=None, **options):
        if kind(model) != 'object':
            return
        if isinstance(train_dataloaders, lightning.LightningDataModule):
            datamodule, train_dataloaders = train_dataloaders, None
        self._prepare(model, 'fit', datamodule)
        if defines(model, 'on_fit_start'):
            model.on_fit_start()
        self._run(model, 'training_step', train_dataloaders, 'train', datamodule)
        self._run(model, 'validation_step', val_dataloaders, 'val', datamodule)
        model._escape()

lightning.Trainer.$NAME:
  each: [validate, test, predict]
  call: (self, model=None, dataloaders=None, *args, datamodule=None, **options)
  body: |
    if kind(model) == 'object':
        if isinstance(dataloaders, lightning.LightningDataModule):
            datamodule, dataloaders = dataloaders, None
        self._prepare(model, '$NAME', datamodule)
        step, split = ('validation_step', 'val') if '$NAME' == 'validate' else ('$NAME_step', '$NAME')
        self._run(model, step, dataloaders, split, datamodule)
        model._escape()
    return unknown()
