# Transforms. Those of v2 also take structures of images, boxes and labels, of which nothing is then claimed.

torchvision.transforms.transforms: {value: torchvision.transforms}

torchvision.transforms.Compose:
  class: |
    def __init__(self, transforms):
        self.transforms = transforms
    def __call__(self, img, *more):
        if more:
            return unknown()
        for transform in self.transforms:
            img = transform(img)
        return img

torchvision.transforms._Transform:
  extends: torch.nn.Module
  class: |
    _is_complete = False
    def __init__(self, *args, **kwargs):
        self._arguments = (args, kwargs)
    def forward(self, image, *more):
        if more or kind(image) in ('tuple', 'list', 'dict'):
            return unknown()
        return self._change(image, *self._arguments[0], **self._arguments[1])

torchvision.transforms._FUNCTIONS:
  value: >-
    {'ToTensor': 'to_tensor', 'PILToTensor': 'pil_to_tensor', 'ToPILImage': 'to_pil_image', 'ToImage': 'to_image',
     'Resize': 'resize', 'Scale': 'resize', 'Pad': 'pad', 'FiveCrop': 'five_crop', 'TenCrop': 'ten_crop',
     'Grayscale': 'rgb_to_grayscale', 'Normalize': 'normalize', 'ConvertImageDtype': 'convert_image_dtype',
     'ToDtype': 'to_dtype'}

torchvision.transforms.$NAME:
  each: [ToTensor, PILToTensor, ToPILImage, ToImage, Resize, Scale, Pad, FiveCrop, TenCrop, Grayscale, Normalize,
         ConvertImageDtype, ToDtype]
  extends: torchvision.transforms._Transform
  class: |
    _change = staticmethod(getattr(torchvision.transforms.functional, torchvision.transforms._FUNCTIONS['$NAME']))

torchvision.transforms.$NAME:
  each: [CenterCrop, RandomResizedCrop, RandomSizedCrop]
  extends: torchvision.transforms._Transform
  class: |
    def _change(self, image, size, *args, **options):
        return torchvision._with_size(image, size)

torchvision._random_crop:
  call: (x, sizes, padding, pad_if_needed)
  body: |
    x, sizes = x if padding is None else torchvision._padded(x, padding), common.per_axis(sizes, 2)
    for axis in (-2, -1) if surely(not pad_if_needed) else ():
        expect_axis(x, axis, sizes[axis], relation='>=', says='crops {expected} pixels from a side that has {actual}')
    return resize(x, sizes)

torchvision.transforms.RandomCrop:
  extends: torchvision.transforms._Transform
  class: |
    def _change(self, image, size, padding=None, pad_if_needed=False, *args, **options):
        return torchvision._edit(image, lambda x: torchvision._random_crop(x, size, padding, pad_if_needed))
  examples:
    - torchvision.transforms.RandomCrop(8, padding=1)(torch.ones(3, 6, 7))
    - torchvision.transforms.RandomCrop(8)(torch.ones(3, 6, 7))
    - torchvision.transforms.CenterCrop((8, 2))(torch.ones(3, 6, 7))
    - torchvision.transforms.Grayscale()(torch.ones(3, 6, 7))
    - torchvision.transforms.Normalize([0.5], [0.5])(torch.ones(3, 6, 7))
    - torchvision.transforms.Normalize([0.5] * 3, [0.5] * 3)(torch.ones(1, 6, 7))
    - torchvision.transforms.Normalize([0.5], [0.5])(torch.ones(1, 6, 7).byte())

torchvision.transforms.RandomRotation:
  extends: torchvision.transforms._Transform
  class: |
    def _change(self, image, degrees, *args, **options):
        return torchvision.transforms.functional.rotate(image, degrees, *args, **options)

torchvision.transforms.$NAME:
  each: [RandomHorizontalFlip, RandomVerticalFlip, RandomAffine, RandomPerspective, ColorJitter, RandomGrayscale,
         GaussianBlur, RandomInvert, RandomPosterize, RandomSolarize, RandomAdjustSharpness, RandomAutocontrast,
         RandomEqualize, RandomErasing, AutoAugment, RandAugment, TrivialAugmentWide, AugMix, ElasticTransform,
         LinearTransformation, RandomPhotometricDistort, GaussianNoise, ToPureTensor]
  extends: torchvision.transforms._Transform
  class: |
    def _change(self, image, *args, **options):
        return torchvision.transforms.functional.hflip(image)

torchvision.transforms.Lambda:
  extends: torchvision.transforms._Transform
  class: |
    def __init__(self, lambd):
        self.lambd = lambd
    def forward(self, img):
        return self.lambd(img)

torchvision.transforms.RandomApply:
  extends: torchvision.transforms._Transform
  class: |
    def _change(self, image, transforms, p=0.5):
        return torchvision.transforms.Compose(transforms)(image) if any_bool() else image

torchvision.transforms.RandomChoice:
  extends: torchvision.transforms._Transform
  class: |
    def _change(self, image, transforms, p=None):
        return any_item([transform(image) for transform in transforms])

torchvision.transforms.v2.Normalize:
  extends: torchvision.transforms._Transform
  class: _change = staticmethod(torchvision.transforms.v2.functional.normalize)

# Those of v2 pass over what they do not convert.
torchvision.transforms.v2.$NAME:
  each: [ToTensor, PILToTensor]
  extends: torchvision.transforms.$NAME
  class: |
    def forward(self, image, *more):
        if kind(image) == 'unknown' or more:
            return unknown()
        return image if isinstance(image, torch.Tensor) else super().forward(image)

torchvision.transforms.v2.$NAME:
  each: [Compose, ToPILImage, ToImage, Resize, Pad, FiveCrop, TenCrop, Grayscale, ConvertImageDtype, ToDtype,
         CenterCrop,
         RandomResizedCrop, RandomCrop, RandomRotation, RandomHorizontalFlip, RandomVerticalFlip, RandomAffine,
         RandomPerspective, ColorJitter, RandomGrayscale, GaussianBlur, RandomInvert, RandomPosterize, RandomSolarize,
         RandomAdjustSharpness, RandomAutocontrast, RandomEqualize, RandomErasing, AutoAugment, RandAugment,
         TrivialAugmentWide, AugMix, ElasticTransform, RandomPhotometricDistort, GaussianNoise, ToPureTensor, Lambda,
         RandomApply, RandomChoice]
  value: torchvision.transforms.$NAME
