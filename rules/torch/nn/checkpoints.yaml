# State dicts, followed from one model to another, directly or through a file that the same program writes.

# The shapes of a model's parameters when it was taken. Any use but loading it may edit it.
torch.nn._StateDict:
  extends: opaque()
  class: |
    def _escape(self):
        self._shapes = None
    def __setitem__(self, name, value):
        self._escape()
    def __delitem__(self, name):
        self._escape()
    def __getitem__(self, name):
        self._escape()
        return unknown()

torch.nn._parameter_shapes:
  call: (model)
  body: |
    found = list(torch.nn.Module.named_parameters(model))
    if not is_known(found):
        return None
    return {name: shape(x) for name, x in found if is_known(name) and is_known(common.elements(x))}

torch.nn.Module.state_dict:
  call: (self, *args, **kwargs)
  body: |
    if args or kwargs:
        return opaque()
    state = new(torch.nn._StateDict)
    state._shapes = torch.nn._parameter_shapes(self)
    return state

torch.nn.Module.load_state_dict:
  call: (self, state_dict, *args, **kwargs)
  body: |
    saved = field(state_dict, '_shapes', None) if kind(state_dict) == 'object' else None
    if kind(saved) != 'dict' or not is_known(saved) or not torch.nn._loads_plainly(self):
        return opaque()
    for name, sizes in (torch.nn._parameter_shapes(self) or {}).items():
        if name in saved:
            says = 'cannot copy `' + name + '`: it is {0} in the checkpoint, but {1} in the model'
            same_shape(fresh(saved[name]), fresh(sizes), says=says)
    return opaque()

# A module may convert what it loads, by a method of its own or by a hook.
torch.nn._loads_plainly:
  call: (model)
  body: |
    return all(surely(class_of(module)._load_from_state_dict is torch.nn.Module._load_from_state_dict) and
               not field(module, '_has_load_hook', False) for module in torch.nn._descendants(model))

torch.nn.Module.$NAME_load_state_dict_pre_hook:
  each: [register, _register]
  call: (self, *args, **kwargs)
  body: |
    self._has_load_hook = True
    return opaque()

torch._saved: {value: dict()}

torch.save:
  call: (obj, f, *args, **kwargs)
  body: |
    if kind(f) == 'str' and is_known(f):
        is_state = kind(obj) == 'object' and class_of(obj) is torch.nn._StateDict
        torch._saved[f] = clone(obj) if is_state else None
    else:
        torch._saved.clear()
    return opaque()

torch.load:
  call: (f, *args, **kwargs)
  body: |
    state = torch._saved.get(f) if kind(f) == 'str' and is_known(f) else None
    return clone(state) if kind(state) == 'object' else unknown()
