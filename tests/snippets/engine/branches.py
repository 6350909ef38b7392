import torch
from elsewhere import flag, other, looks_like_image

x = torch.ones(2, 3)

# One condition gets the same answer twice.
width = 8 if flag else 4
y = torch.ones(width)
if flag:
    z = y + torch.ones(8)  # shape: [8]
else:
    z = y + torch.ones(8)  # error: shape-mismatch

# Neither of the two sizes fits.
z = torch.ones(8 if other else 4) + torch.ones(5)  # error: shape-mismatch

# What an arm learns stays in it.
free = torch.ones([other.size])
if other.first:
    z = torch.cat([free[None], torch.ones(1, 3)])
else:
    z = torch.cat([free[None], torch.ones(1, 4)])
z = torch.cat([free[None], torch.ones(1, 5)])  # shape: [2, 5]

# A guard that looks at the operand may be what keeps it safe, also after an early return.
if looks_like_image(x):
    z = x.permute(0, 2, 3, 1)


def prepare(batch):
    if not looks_like_image(batch):
        return batch
    return batch.permute(0, 2, 3, 1)


z = prepare(x)


def pick(choice):
    if choice == "a":
        return 3
    if choice == "b":
        return 3
    raise ValueError(choice)


z = torch.ones(pick(other.name))  # shape: [3]

# The heap is joined too.
sizes = [1]
if other.second:
    sizes.append(2)
    sizes.pop()
z = torch.ones(sizes)  # shape: [1]

# A change in place reaches every alias.
alias = x
x.unsqueeze_(0)
z = alias  # shape: [1, 2, 3]
