from . import blocks


def doubled():
    return 2 * blocks.WIDTH
