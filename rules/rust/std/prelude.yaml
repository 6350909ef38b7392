# The names that Rust code has without a `use`, and what the lowering calls. docs/rust.md explains the values.

rust.prelude.$NAME:
  each: [burn, candle, candle_nn, tch, ndarray]
  value: $NAME

# A function without one of these is not worth running by itself.
rust.TENSOR_WORDS:
  value: ('Tensor', 'Array', 'array!', 'forward', 'VarBuilder', 'Device', 'Backend', 'nn::')

rust.prelude.std: {value: rust.std, also: [rust.prelude.core, rust.prelude.alloc]}
rust.prelude.candle_core: {value: candle, also: [rust.prelude.candle_datasets]}
rust.prelude.burn_$NAME: {each: [core, tensor, nn, ndarray, wgpu, autodiff, tch, cuda, candle], value: burn}
rust.prelude.serde_json: {value: rust.serde, also: [rust.prelude.serde_yaml]}
rust.prelude.Some: {value: rust.Some}
rust.prelude.None: {value: None}
rust.prelude.Vec: {value: rust.Vec, also: [rust.std.Vec, rust.std.VecDeque]}

rust.prelude.Ok:
  call: (value)
  body: value

# Whoever handles an Err has been given one already, so the path that makes it ends.
rust.prelude.Err:
  call: (error)
  body: |
    raise opaque()

rust.prelude.drop:
  call: (value)
  body: None

rust.prelude.Box:
  also: [rust.std.Box, rust.std.Arc, rust.std.Rc]
  class: |
    def _stands_for(type):
        held = rust.argument(type, 0)
        return held if len(type) > 2 else type
    def new(value):
        return value
    def clone(value):
        return value

rust.prelude.Default:
  also: [rust.std.Default]
  class: |
    def default():
        return rust.Defaulted()

# What `Default::default()` gives until it meets a type.
rust.Defaulted:
  class: pass

rust.default:
  call: (type)
  body: |
    name = rust.name_of(type)
    if name == 'Option':
        return None
    if name == 'Vec':
        return []
    return False if name == 'bool' else rust.typed(rust.associated(type, 'default'), type)

rust.repeated:
  call: (value, count)
  body: |
    count = as_size(count)
    assume(count >= 0)
    if kind(value) in ('int', 'float', 'bool', 'none'):
        return [value] * count if surely(count <= 64) else rust.summarised(value, count)
    # Each copy can change by itself, which is followed only when there are few.
    if is_known(count) and count <= 16:
        return [rust.copy(value) for _ in range(count)]
    return [unknown()] * count if kind(value) == 'object' else rust.summarised(value, count)

# A list of `count` values that is too long, as it were, to be spelled out.
rust.summarised:
  call: (value, count)
  body: ([value] * (count + 4096))[:count]

# A list of `count` values that have nothing in common but how they are made.
rust.each:
  call: (count, produce)
  body: |
    values = []
    become(values, stream(count, lambda i: produce()))
    return values

# `Trait::name` as a function of its receiver.
rust.by_receiver:
  call: (name)
  body: "lambda receiver, *arguments: rust.method(receiver, name, *arguments)"

# A function that is checked by itself may build a model out of a closure or a library's container.
rust.exercise:
  call: (model)
  body: |
    if kind(model) == 'function':
        model(*unknown())
    elif kind(model) == 'object' and defines(model, '_exercise'):
        model._exercise()

# A `dimlint: x is [...]` comment makes an Unknown the Tensor that is in scope.
rust.hinted:
  call: (value, claim)
  body: |
    value = rust.typed(value, rust.type_named('Tensor')) if kind(value) == 'unknown' else value
    return common.hinted(value, claim) if kind(value) == 'tensor' else value

rust.field:
  call: (owner, name)
  body: getattr(owner, name) if defines(owner, name) and kind(getattr(owner, name)) != 'function' else unknown()

rust.call_any_times:
  call: (closure)
  body: |
    while unknown():
        closure(*unknown())

rust.std.$NAME:
  each: [exit, abort]
  call: (status=0)
  body: |
    raise opaque()

rust.std.min: {value: rust.Number.min}
rust.std.max: {value: rust.Number.max}

rust.std.take:
  also: [rust.std.swap, rust.std.replace]
  call: (*places)
  body: |
    old = rust.copy(places[0])
    for place in places:
        forget(place)
    return old

# Collections whose length is not the number of things put into them.
rust.std.HashSet:
  also: [rust.std.BTreeSet, rust.prelude.String]
  class: |
    def _typed(value, type):
        return unknown()

# A dict, which follows keys that are numbers or known text.
rust.std.HashMap:
  also: [rust.std.BTreeMap]
  class: |
    def _typed(pairs, type):
        made = rust.std.HashMap.new()
        for pair in pairs if is_known(pairs) else [unknown()]:
            rust.std.HashMap.insert(made, pair[0], pair[1])
        return made
    def new():
        return make('dict', (), rust.std.HashMap)
    def insert(self, key, value):
        if kind(key) in ('int', 'str') and is_known(key):
            store(self, key, value)
        else:
            forget(self)
        return unknown()
    def get(self, key):
        found = lookup(self, key, None) if kind(key) in ('int', 'str') and is_known(key) else unknown()
        return found if kind(found) in ('none', 'unknown') else rust.Some(found)
    def __getitem__(self, key):
        return rust.present(rust.std.HashMap.get(self, key))
    def clone(self):
        return deep_clone(self)
    def __iter__(self):
        return unknown(self)

rust.std.HashMap.from:
  also: [rust.std.HashMap.from_iter]
  call: (pairs)
  body: rust.std.HashMap._typed(pairs, None)

# ---- Files, as far as a config is read from one

rust.std.read_to_string:
  also: [rust.std.read]
  call: (path)
  body: rust.std.File.open(path)

rust.std.File:
  class: |
    def open(path):
        file = new(rust.std.File)
        file._path = path
        return file
    def as_str(self):
        return self
    as_slice = as_bytes = as_str

# Cargo runs a program in the folder of its package.
rust.document:
  call: (path)
  body: read_document(rust.in_package(path))

rust.std.BufReader: {value: rust.prelude.Box, also: [rust.std.Path]}

rust.serde.from_str:
  also: [rust.serde.from_slice, rust.serde.from_reader]
  call: (text)
  body: |
    type = rust.turbofish(0) if is_known(rust.turbofish(0)) else rust.expected()
    path = field(text, '_path', None)
    return rust.deserialized(parse_document(text) if kind(text) == 'str' else rust.document(path), type)

rust.deserialized:
  call: (data, type)
  body: |
    name, members = rust.name_of(type), rust.members(type)
    if kind(data) == 'unknown' or not name:
        return rust.typed(unknown(), type)
    if name == 'Option':
        return None if kind(data) == 'none' else rust.Some(rust.deserialized(data, rust.argument(type, 0)))
    if kind(data) == 'list' and name in ('Vec', '[]'):
        return [rust.deserialized(part, rust.argument(type, 0)) for part in data]
    if members is None:
        return rust.typed(data if kind(data) in ('int', 'float', 'bool') else unknown(), type)
    if kind(data) != 'dict' or rust.is_customised(rust.words(type)) or any(member[1] is None for member in members):
        return rust.typed(unknown(), type)
    made = new(type[1])
    for name, part_type, words, _ in members:
        part = unknown() if rust.is_customised(words) else lookup(data, name, unknown())
        set_field(made, name, rust.deserialized(part, part_type))
    return made

# Whether a `#[serde(...)]` attribute changes what is read.
rust.is_customised:
  call: (words)
  body: >-
    any(word in ('rename', 'rename_all', 'from', 'try_from', 'flatten', 'skip', 'skip_deserializing', 'with',
                 'deserialize_with') for word in words)

# ---- `#[derive(...)]`

rust.derive.Default:
  class: |
    def default():
        type = rust.self_type()
        made = new(type[1])
        for name, part_type, words, value in rust.members(type):
            if part_type is None:
                made = value if 'default' in words else made
            else:
                set_field(made, name, rust.default(part_type))
        return made
