# Operations in place.

# None can grow its tensor, or store a higher category of number in it.
torch._store:
  call: (x, result)
  body: |
    if kind(result) == 'tensor':
        if is_known(rank(x)):
            expect_rank(result, 0, rank(x), says='works in place, so it cannot give its tensor the shape {0}')
            broadcast_to(result, shape(x), says='works in place, so it cannot grow {sizes} to {0}')
        own, stored = dtype_of(x), dtype_of(result)
        if is_known(own) and is_known(stored) and own != stored and common.category(stored) > common.category(own):
            same_dtype(result, x, says='works in place, and cannot store its {actual} result as {expected}')
    return common.overwritten(x)

torch.Tensor.__i$NAME__:
  each: [add, sub, mul, truediv, floordiv, mod, pow, and, or, xor, lshift, rshift]
  call: (self, other)
  body: torch._store(self, self.__$NAME__(other))
  examples:
    - torch.ones(2, 3, dtype=torch.int64).__i$NAME__(torch.ones(3, dtype=torch.int32))
    - torch.ones(3, dtype=torch.int64).__i$NAME__(torch.ones(2, 3, dtype=torch.int32))

torch.Tensor.$NAME_:
  each: [add, sub, subtract, mul, multiply, div, divide, true_divide, floor_divide, pow, remainder, fmod, atan2, lerp,
         addcmul, addcdiv, clamp, clip, clamp_min, clamp_max, masked_fill, bitwise_and, bitwise_or, bitwise_xor,
         bitwise_not, logical_and, logical_or, logical_xor, logical_not, eq, ne, lt, le, gt, ge, exp, expm1, log, log2,
         log10, log1p, sqrt, rsqrt, reciprocal, sigmoid, tanh, sin, cos, tan, acos, asin, atan, erf, erfinv, floor,
         ceil, round, trunc, frac, sign, relu, nan_to_num, square, neg, abs, tril, triu, cumsum, cumprod, renorm, addmm,
         addmv, addr, addbmm, baddbmm, scatter, scatter_add, scatter_reduce, index_add, index_copy, index_fill,
         index_put, index_reduce, masked_scatter]
  call: (self, *args, **kwargs)
  body: torch._store(self, torch.$NAME(self, *args, **kwargs))

torch.$NAME_:
  each: [relu, sigmoid, tanh, exp, sqrt, clamp, abs, nan_to_num]
  value: torch.Tensor.$NAME_

torch.Tensor.$NAME_:
  each: [apply, map, put]
  call: (self, *args, **kwargs)
  body: common.overwritten(self)
