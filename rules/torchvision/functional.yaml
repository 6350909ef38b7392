# Image functions. Each takes a PIL image or a tensor [..., channels, height, width], and gives the same kind.

torchvision._is_picture:
  call: (image)
  body: kind(image) == 'object' and isinstance(image, PIL.Image.Image)

torchvision._channels_first:
  call: (pixels)
  body: |
    if not is_known(rank(pixels)):
        return fresh([any_int(1), size(pixels, 0), size(pixels, 1)], like=pixels, device='cpu')
    expect_rank(pixels, 2, 3, says='takes an image of [height, width] or [height, width, channels], but is given {0}')
    planes = unsqueeze(pixels, 0) if rank(pixels) == 2 else permute(pixels, [2, 0, 1])
    return elementwise(planes, 'copy', kind=torch.Tensor, device='cpu')

# `change` maps a tensor to a tensor. A PIL image may only change its size.
torchvision._edit:
  call: (image, change)
  body: |
    if torchvision._is_picture(image):
        planes = change(torchvision._channels_first(image._pixels))
        return image.resize((size(planes, -1), size(planes, -2)))
    if kind(image) != 'tensor' or not isinstance(image, torch.Tensor):
        return unknown()
    return change(expect_rank(image, 2, None, says='takes an image, but is given {0}'))

torchvision._with_size:
  call: (image, sizes)
  body: "torchvision._edit(image, lambda x: resize(x, common.per_axis(sizes, 2)))"

torchvision.transforms.functional.pil_to_tensor:
  call: (pic)
  body: torchvision._channels_first(pic._pixels if torchvision._is_picture(pic) else unknown())

torchvision.transforms.functional.get_dimensions:
  call: (img)
  body: |
    planes = torchvision._channels_first(img._pixels) if torchvision._is_picture(img) else img
    return [size(planes, -3) if rank(planes) > 2 else 1, size(planes, -2), size(planes, -1)]

torchvision.transforms.functional.get_image_size:
  call: (img)
  body: torchvision.transforms.functional.get_dimensions(img)[:0:-1]
  examples:
    - torch.ones(torchvision.transforms.functional.get_image_size(torch.ones(3, 4, 5)))

torchvision.transforms.functional.to_tensor:
  call: (pic)
  body: |
    if kind(pic) == 'tensor' and isinstance(pic, torch.Tensor):
        require(1, 0, says='takes a PIL image or an array, but is given a tensor')
    planes = torchvision._channels_first(pic._pixels if torchvision._is_picture(pic) else pic)
    is_bytes = dtype_of(planes) == 'uint8' or torchvision._is_picture(pic) and dtype_of(planes) == 'bool'
    return elementwise(planes, 'abs', dtype=torch._default_float() if is_bytes else dtype_of(planes))
  examples:
    - torchvision.transforms.functional.to_tensor(np.zeros((4, 5, 3), np.uint8))
    - torchvision.transforms.functional.to_tensor(np.zeros((4, 5)))
    - torchvision.transforms.functional.to_tensor(np.zeros((2, 4, 5, 3)))
    - torchvision.transforms.functional.to_tensor(torch.ones(3, 4, 5))

torchvision.transforms.functional.to_image:
  call: (inpt)
  body: |
    if kind(inpt) == 'tensor' and isinstance(inpt, torch.Tensor):
        return unsqueeze(inpt, 0) if rank(inpt) == 2 else inpt
    if torchvision._is_picture(inpt):
        return torchvision._channels_first(inpt._pixels)
    return torchvision._channels_first(inpt) if kind(inpt) == 'tensor' else unknown()

torchvision.transforms.functional.to_pil_image:
  call: (pic, mode=None)
  body: |
    if kind(pic) != 'tensor':
        return PIL.Image.fromarray(torchvision._array(unknown(), unknown()))
    expect_rank(pic, 2, 3, says='takes one image, with 2 or 3 axes, but is given {0}')
    if surely(rank(pic) == 3):
        pic = permute(pic, [1, 2, 0]) if isinstance(pic, torch.Tensor) else pic
        expect_axis(pic, -1, 4, relation='<=', says='takes at most {expected} channels, but its image has {actual}')
        pic = common.squeeze(pic, -1)
    is_bytes = dtype_of(pic) == 'uint8' or isinstance(pic, torch.Tensor) and 'float' in dtype_of(pic) and mode is None
    return PIL.Image.fromarray(common.cast(pic, 'uint8' if surely(is_bytes) else unknown(), 'cpu', numpy.ndarray))
  examples:
    - np.array(torchvision.transforms.functional.to_pil_image(torch.ones(3, 4, 5)))
    - np.array(torchvision.transforms.functional.to_pil_image(torch.ones(1, 4, 5)))
    - np.array(torchvision.transforms.functional.to_pil_image(torch.ones(5, 4, 3)))
    - np.array(torchvision.transforms.functional.to_pil_image(torch.ones(1, 3, 4, 5)))

# One number is the new size of the shorter side.
torchvision._resized:
  call: (x, sizes, max_size)
  body: |
    if common.is_list(sizes) and surely(len(sizes) == 1):
        sizes = sizes[0]
    if kind(sizes) != 'int':
        return resize(x, common.per_axis(unknown() if sizes is None else sizes, 2))
    height, width = size(x, -2), size(x, -1)
    if max_size is not None:
        return resize(x, [any_int(1), any_int(1)])
    if surely(height == width):
        return resize(x, [sizes, sizes])
    if not is_known(height) or not is_known(width):
        return resize(x, [any_int(sizes), any_int(sizes)])
    return resize(x, [sizes, sizes * width // height] if height < width else [sizes * height // width, sizes])

torchvision.transforms.functional.resize:
  call: (img, size, interpolation=None, max_size=None, antialias=True)
  body: "torchvision._edit(img, lambda x: torchvision._resized(x, size, max_size))"
  examples:
    - torchvision.transforms.functional.resize(torch.ones(3, 10, 15), 4)
    - torchvision.transforms.functional.resize(torch.ones(2, 3, 10, 15), [4, 7])

torchvision.transforms.functional.center_crop:
  call: (img, output_size)
  body: torchvision._with_size(img, output_size)

torchvision.transforms.functional.crop:
  call: (img, top, left, height, width)
  body: torchvision._with_size(img, [height, width])

torchvision.transforms.functional.resized_crop:
  call: (img, top, left, height, width, size, *args, **options)
  body: torchvision.transforms.functional.resize(torchvision._with_size(img, [height, width]), size)

torchvision._padded:
  call: (x, padding)
  body: |
    sides = list(padding) * (4 // len(padding)) if common.is_list(padding) else common.per_axis(padding, 4)
    return pad(pad(x, -1, sides[0], sides[2]), -2, sides[1], sides[3])

torchvision.transforms.functional.pad:
  call: (img, padding, fill=0, padding_mode='constant')
  body: "torchvision._edit(img, lambda x: torchvision._padded(x, padding))"
  examples:
    - torchvision.transforms.functional.pad(torch.ones(3, 10, 15), [1, 2])

torchvision.transforms.functional.$NAME_crop:
  each: [five, ten]
  call: (img, size, vertical_flip=False)
  body: (torchvision._with_size(img, size),) * (5 if '$NAME' == 'five' else 10)

torchvision.transforms.functional.rotate:
  call: (img, angle, interpolation=None, expand=False, *args, **options)
  body: torchvision._with_size(img, unknown()) if expand else img

torchvision.transforms.functional.$NAME:
  each: [hflip, vflip, horizontal_flip, vertical_flip, affine, perspective, adjust_brightness, adjust_contrast,
         adjust_saturation, adjust_hue, adjust_gamma, adjust_sharpness, gaussian_blur, invert, posterize, solarize,
         autocontrast, equalize, erase, elastic_transform]
  call: (img, *args, **options)
  body: elementwise(img, 'abs') if kind(img) == 'tensor' else img

torchvision.transforms.functional.rgb_to_grayscale:
  also: [torchvision.transforms.functional.to_grayscale]
  call: (img, num_output_channels=1)
  body: |
    if torchvision._is_picture(img):
        return img.convert('L' if num_output_channels == 1 else 'RGB')
    # Versions disagree on whether one channel is repeated.
    count = any_int(1, 3) if num_output_channels != 1 and possibly(size(img, -3) == 1) else num_output_channels
    return torchvision._edit(img, lambda x: common.with_size(x, -3, count))

torchvision.transforms.functional.convert_image_dtype:
  also: [torchvision.transforms.functional.to_dtype]
  call: (image, dtype=torch.float32, scale=False)
  body: elementwise(image, 'abs', dtype=torch._dtype_name(dtype)) if kind(image) == 'tensor' else unknown()

# The first version subtracts in place, so only the second lets one channel grow to three.
torchvision._normalize:
  call: (image, statistics, may_grow)
  body: |
    if torchvision._is_picture(image):
        require(1, 0, says='takes a tensor, but is given a PIL image')
    if kind(image) == 'unknown' and may_grow:
        return unknown()
    expect_dtype(image, 'float', says='takes a floating-point image, but is given {actual}')
    expect_rank(image, 3, None, says='takes [channels, height, width], but is given {0}')
    for values in statistics:
        if common.is_list(values) and surely(len(values) > 1) and may_grow:
            image = combine(image, fresh([len(values), 1, 1]), 'add')
        elif common.is_list(values) and surely(len(values) > 1):
            expect_axis(image, -3, len(values), says='has statistics for {expected} channels, but is given {actual}')
    return elementwise(image, 'normalize')

torchvision.transforms.functional.normalize:
  call: (tensor, mean, std, inplace=False)
  body: torchvision._normalize(tensor, (mean, std), False)

torchvision.transforms.v2.functional.normalize:
  call: (inpt, mean, std, inplace=False)
  body: torchvision._normalize(inpt, (mean, std), not inplace)

torchvision.transforms.v2.functional.$NAME:
  each: [pil_to_tensor, to_tensor, to_image, to_pil_image, resize, center_crop, crop, resized_crop, pad, five_crop,
         ten_crop, rotate, hflip, vflip, horizontal_flip, vertical_flip, affine, rgb_to_grayscale, to_dtype,
         convert_image_dtype, gaussian_blur]
  value: torchvision.transforms.functional.$NAME

torchvision.io.$NAME_image:
  each: [read, decode]
  call: (path, mode=None, **options)
  body: |
    channels = lookup({'GRAY': 1, 'GRAY_ALPHA': 2, 'RGB': 3, 'RGB_ALPHA': 4}, mode, any_int(1, 4))
    return fresh([channels, any_int(1), any_int(1)], dtype='uint8', device='cpu')

torchvision.io.ImageReadMode.$NAME:
  each: [UNCHANGED, GRAY, GRAY_ALPHA, RGB, RGB_ALPHA]
  value: str('$NAME')

torchvision.utils.make_grid:
  call: (tensor, nrow=8, padding=2, *args, **options)
  body: torchvision._grid(common.stack(tensor, 0) if common.is_list(tensor) else tensor, nrow, padding)
  examples:
    - torchvision.utils.make_grid(torch.ones(10, 1, 5, 6), nrow=4)
    - torchvision.utils.make_grid(torch.ones(1, 3, 5, 6))
    - torchvision.utils.make_grid(torch.ones(5, 6))

torchvision._grid:
  call: (images, nrow, padding)
  body: |
    if surely(rank(images) == 5) and possibly(size(images, 0) == 1):
        return fresh(unknown(), like=images)
    expect_rank(images, 2, 4, says='takes [batch, channels, height, width], but is given {0}')
    if not is_known(rank(images)):
        return fresh([any_int(1), any_int(1), any_int(1)], like=images)
    count, channels, height, width = [1, 1, *shape(images)][-4:]
    channels = 3 if channels == 1 else channels
    columns = smaller(nrow, count)
    sizes = [(count + columns - 1) // columns * (height + padding) + padding, columns * (width + padding) + padding]
    return fresh([channels, height, width] if count == 1 else [channels, *sizes], like=images)

torchvision.utils.save_image:
  call: (tensor, fp, format=None, **options)
  body: |
    grid = torchvision.utils.make_grid(tensor, **options)
    expect_axis(grid, 0, 4, relation='<=', says='takes images of at most {expected} channels, but is given {actual}')

torchvision.utils._log_api_usage_once:
  call: (obj)
  body: None

# What a lone copy of torchvision's models folder imports from the rest of the package.
python.left_behind.ops: {value: torchvision.ops}
python.left_behind.utils._log_api_usage_once: {value: torchvision.utils._log_api_usage_once}
