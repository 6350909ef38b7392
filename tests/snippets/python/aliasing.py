# Correct code that looks wrong if lists and iterators are followed carelessly.
import elsewhere
import torch


def reused_buffer():
    def pairs():
        buffer = []
        for _ in range(4):
            buffer.append(torch.ones(3))
            if len(buffer) == 2:
                yield buffer
                buffer.clear()

    for pair in pairs():
        x = torch.stack(pair)  # shape: [2, 3]


def shared_iterator():
    items = iter([torch.ones(2), torch.ones(3), torch.ones(2), torch.ones(3)])
    for _ in items:
        break
    x = next(items) + torch.ones(3)  # shape: [3]
    items = iter([torch.ones(2), torch.ones(3), torch.ones(2), torch.ones(3)])
    for _, second in zip(items, items):
        x = second + torch.ones(3)  # shape: [3]


def growing_queue():
    queue = [torch.ones(2)]
    for item in queue:
        if len(queue) < 2:
            queue.append(torch.ones(3))
    x = item  # shape: [3]


def changed_by_unknown_code():
    sizes = [2]
    elsewhere.update({"sizes": sizes})
    x = torch.ones(4, sizes[0]) + torch.ones(3)  # shape: [4, 3]


def appended_through_unknown_key():
    history = {"loss": [], "score": []}
    history[elsewhere.name()].append(1.0)
    x = torch.ones(2, len(history["loss"])) + torch.ones(3)  # shape: [2, 3]


def rows_of_a_long_list():
    rows = [[] for _ in range(5000)]
    for row in rows:
        row.append(1.0)
    x = torch.ones(2, len(rows[0])) + torch.ones(3)  # shape: [2, 3]


def converted_parameter():
    layer = torch.nn.Module()
    layer.scale = torch.nn.Parameter(torch.ones(3)).float()
    x = layer.cuda().scale * torch.ones(3).cuda()  # shape: [3]


def filled_through_out():
    result = torch.empty(0)
    elsewhere.multiply(torch.ones(2, 3), torch.ones(3, 4), out=result)
    x = result @ torch.ones(4, 5)  # shape: [..., 5]


def entry_on_one_path():
    table = {"x": 1}
    if elsewhere.flag():
        table["y"] = 2
    x = torch.ones(2, 3 if "y" in table else 4, 5 if table == {} else 6)  # shape: [2, ?, 6]


def asserted_empty():
    assert len(torch.ones(2, elsewhere.count())[0]) == 0
