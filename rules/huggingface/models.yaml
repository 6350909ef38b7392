# The base classes of transformers and diffusers, as plain modules and configurations. Each has many more members, so
# each also has a base that is not known.

transformers.$NAME:
  each: [modeling_utils, configuration_utils]
  value: transformers

transformers.PretrainedConfig:
  also: [transformers.PreTrainedConfig]
  extends: opaque()
  class: |
    def __init__(self, **kwargs):
        for name in kwargs if is_known(kwargs) else ():
            setattr(self, name, kwargs[name])

huggingface._Pretrained:
  extends: torch.nn.Module, opaque()
  class: |
    device = dtype = property(lambda self: opaque())
    def post_init(self, *args, **kwargs):
        pass
    init_weights = tie_weights = gradient_checkpointing_enable = enable_gradient_checkpointing = post_init
    save_pretrained = post_init

transformers.PreTrainedModel:
  extends: huggingface._Pretrained
  class: |
    def __init__(self, config, *args, **kwargs):
        self.config = config

diffusers.$NAME:
  each: [configuration_utils, models, modeling_utils]
  value: diffusers

diffusers.ModelMixin:
  extends: huggingface._Pretrained

diffusers.ConfigMixin:
  class: |
    def register_to_config(self, **kwargs):
        config = field(self, 'config', None) or torch.nn._Settings()
        for name in kwargs if is_known(kwargs) else ():
            set_field(config, name, kwargs[name])
        set_field(self, 'config', config)

diffusers.register_to_config:
  call: (init)
  body: |
    def initialise(self, *args, **kwargs):
        diffusers.ConfigMixin.register_to_config(self, **arguments_of(init, self, *args, **kwargs))
        init(self, *args, **kwargs)
    return initialise

huggingface_hub.PyTorchModelHubMixin:
  class: |
    def __init_subclass__(cls, **kwargs):
        pass
