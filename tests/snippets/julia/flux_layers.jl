using Flux

images = rand(Float32, 28, 28, 1, 5)
r = Dense(3 => 2)(rand(3, 4, 5))  # shape: [2, 4, 5] float32
r = Dense(3, 2, relu)(rand(Float32, 4, 3))  # error: shape-mismatch "size(input, 1) == 3" "4×3"
r = Dense(1 => 2)(1f0)  # error: rank-mismatch
r = Dense(6 / 2 => 2)  # error: dtype-mismatch
r = Dense(ones(2, 3), false, tanh)(ones(3))  # shape: [2] float64
r = Flux.Bilinear((3, 4) => 2)(ones(Float32, 3, 5), ones(Float32, 4, 5))  # shape: [2, 5]
r = Flux.Scale(3)(ones(Float32, 3, 5))  # shape: [3, 5]

r = Conv((5, 5), 1 => 6, relu)(images)  # shape: [24, 24, 6, 5] float32
r = Conv((4, 4), 1 => 2; stride = 2, pad = SamePad())(images)  # shape: [14, 14, 2, 5]
r = Conv((3, 3), 1 => 2; pad = (1, 0), dilation = 2)(images)  # shape: [26, 24, 2, 5]
r = Conv((3, 3), 3 => 2)(images)  # error: shape-mismatch "size(input, 3) == 3"
r = Conv((3, 3), 1 => 2)(images[:, :, 1, :])  # error: rank-mismatch "ndims(input) == 4"
r = Conv((29, 3), 1 => 2)(images)  # error: shape-mismatch
r = Conv((3, 3), 3 => 4; groups = 2)  # error: shape-mismatch
r = DepthwiseConv((3, 3), 2 => 4)(rand(Float32, 8, 8, 2, 1))  # shape: [6, 6, 4, 1]
r = ConvTranspose((3, 3), 1 => 2; stride = 2, pad = 1)(images)  # shape: [55, 55, 2, 5]
r = ConvTranspose((3, 3), 1 => 2; stride = 2, pad = 1, outpad = 1)(images)  # shape: [56, 56, 2, 5]
r = ConvTranspose((3, 3), 1 => 2; stride = 2, pad = SamePad())(images)  # shape: [56, 56, 2, 5]
r = MaxPool((3, 3))(images)  # shape: [9, 9, 1, 5]
r = MeanPool((2,))(images)  # error: rank-mismatch
r = GlobalMeanPool()(images)  # shape: [1, 1, 1, 5]
r = AdaptiveMaxPool((4, 4))(images)  # shape: [4, 4, 1, 5]
r = AdaptiveMeanPool((32, 32))(images)  # error: shape-mismatch
r = Upsample(2)(images)  # shape: [56, 56, 1, 5]
r = Upsample(:bilinear; size = (30, 40))(images)  # shape: [30, 40, 1, 5]
r = PixelShuffle(2)(images)  # error: shape-mismatch "multiple of 4"
r = Flux.flatten(images)  # shape: [784, 5]

r = BatchNorm(3)(rand(7, 3, 5))  # shape: [7, 3, 5] float64
r = BatchNorm(3)(rand(3, 7, 5))  # error: shape-mismatch "size(input, 2)"
r = LayerNorm(3)(rand(Float32, 1, 5))  # error: shape-mismatch
r = GroupNorm(6, 4)  # error: shape-mismatch
r = Embedding(5 => 3)([1 2; 3 4])  # shape: [3, 2, 2]
r = Embedding(5 => 3)([0, 1])  # error: index-out-of-range
r = Embedding(5 => 3)(Flux.onehotbatch([1, 2], 1:4))  # error: shape-mismatch
r, scores = MultiHeadAttention(8; nheads = 2)(rand(Float32, 8, 7, 5))  # shape: [8, 7, 5] | [7, 7, 2, 5]
MultiHeadAttention(8; nheads = 3)  # error: shape-mismatch
r = batched_mul(ones(2, 3, 5), ones(3, 4))  # shape: [2, 4, 5]
r = ones(2, 3, 5) ⊠ ones(3, 4, 6)  # error: shape-mismatch

x = rand(Float32, 3, 5)
r = Chain(Dense(3 => 2), relu, softmax)(x)  # shape: [2, 5]
r = Chain(Dense(3 => 2), tanh)(x)  # error: shape-mismatch "square"
r = Chain(body = Dense(3 => 4), head = Dense(4 => 1))[:body](x)  # shape: [4, 5]
r = Chain(Dense(3 => 4), Dense(4 => 6), Dense(6 => 1))[1:end-1](x)  # shape: [6, 5]
r = Parallel(vcat, Dense(3 => 2), Dense(3 => 4))(x)  # shape: [6, 5]
r = Parallel(+, Dense(3 => 2), Dense(3 => 2))(x, x, x)  # error: shape-mismatch
r = SkipConnection(Dense(3 => 1), .+)(x)  # shape: [3, 5]
r = SkipConnection(Dense(3 => 1), +)(x)  # error: shape-mismatch
r = Maxout(() -> Dense(3 => 2), 3)(x)  # shape: [2, 5]
sized = Flux.@autosize (28, 28, 1, 1) Chain(Conv((3, 3), _ => 2), Flux.flatten, Dense(_ => 10))
r = sized[3].weight  # shape: [10, 1352]
r = zeros(Flux.outputsize(MaxPool((2, 2)), (8, 8, 3); padbatch = true))  # shape: [4, 4, 3, 1]

unused = Chain(Dense(3 => 2, relu),
               Dense(5 => 1))  # error: shape-mismatch
parts = Chain(Dense(3 => 2), Dense(5 => 1))
parts[2](ones(Float32, 5))

struct Residual
    inner
end
(block::Residual)(x) = block.inner(x) .+ Dense(4 => 3)(x)  # error: shape-mismatch
never_built(width) = Residual(Dense(width => 2))

Conv((3), 1 => 2)  # error: rank-mismatch "tuple"
Chain(MultiHeadAttention(8), Dense(8 => 1))(ones(Float32, 8, 2, 2))  # error: shape-mismatch "tuple"
r = Dense(3 => 2; init = randn)(x)  # shape: [2, 5] float64
r = PairwiseFusion(vcat, Dense(3 => 2), Dense(5 => 1))(x)[2]  # shape: [1, 5]
r = zeros(Flux.outputsize(Parallel(vcat, Dense(2 => 4), Dense(3 => 6)), ((2,), (3,))))  # shape: [10]
