# Einstein summation. Sizes with one label are equal, or with `broadcasts` may also be 1.

common.einsum:
  call: (equation, operands, dtype=None, broadcasts=True)
  body: |
    if not is_known(equation) or not is_known(operands) or not operands:
        return fresh(unknown(), dtype=dtype)
    inputs, arrow, output = equation.replace(' ', '').replace('...', '.').partition('->')
    terms = inputs.split(',')
    require(len(operands), len(terms), says='names {expected} operands, but is given {actual}')
    seen, batch = {}, None
    for term, x in zip(terms, operands):
        before, dots, after = term.partition('.')
        count = len(before) + len(after)
        says = 'names {expected} axes in `' + term.replace('.', '...') + '`, but gets {0}'
        expect_rank(x, count, None if dots else count, says=says)
        for label, axis in [*zip(before, range(len(before))), *zip(after, range(-len(after), 0))]:
            if label not in seen or (broadcasts and surely(size(*seen[label]) == 1)):
                seen[label] = (x, axis)
            elif not (broadcasts and (possibly(size(x, axis) == 1) or possibly(size(*seen[label]) == 1))):
                says = 'has `' + label + '` as both {expected}, in {1}, and {actual}, in {0}'
                match_axes(x, axis, *seen[label], says=says)
            elif possibly(size(*seen[label]) == 1) and not surely(size(x, axis) in (1, size(*seen[label]))):
                seen[label] = (x, axis) if surely(size(x, axis) != 1) else (fresh([any_int()]), 0)
        if dots:
            rest = fresh(shape(x)[len(before):rank(x) - len(after)] if is_known(rank(x)) else unknown())
            batch = rest if batch is None else combine(batch, rest, 'add')
    if not arrow:
        alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'
        output = ''.join(label for label in alphabet if label in seen and inputs.count(label) == 1)
        output = output if batch is None else '.' + output
    sizes = []
    for label in output:
        if label != '.' and label not in seen:
            return unknown()
        if label != '.':
            sizes.append(size(*seen[label]))
        elif batch is not None and is_known(rank(batch)):
            sizes += shape(batch)
        elif batch is not None:
            sizes = [...]
    return fresh(sizes, like=operands[0], dtype=dtype, kind=class_of(operands[0]))
