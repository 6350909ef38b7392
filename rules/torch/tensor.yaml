torch.Tensor:
  class: |
    _is_tensor = True
    _integers_index_like_arrays = False
    shape = property(lambda self: shape(self))
    def __getitem__(self, index):
        return common.index(self, index, lambda x: x if kind(x) == 'tensor' else torch.tensor(x))
    def __iter__(self):
        return common.rows(self)
    def __add__(self, other):
        return combine(self, other, 'add')
    def view(self, *sizes):
        return reshape(self, common.sizes(sizes))
    def __matmul__(self, other):
        return matmul(self, other)
torch._tensor: {value: torch.Tensor}
torch.tensor:
  call: (data)
  body: "common.from_data(data, torch.Tensor, {'bool': 'bool', 'int': 'int64', 'float': 'float32'}, common.wider)"
torch.ones:
  call: (*sizes)
  body: fresh(common.sizes(sizes), dtype='float32', device='cpu')
torch.cat:
  call: (tensors, dim=0)
  body: common.concat(tensors, dim)
torch.einsum:
  call: (equation, *operands)
  body: common.einsum(equation, operands)
