pick(x::AbstractVector) = zeros(1)
pick(x::AbstractMatrix) = zeros(2)
pick(x) = zeros(3)
pick(x, y; extra = 0) = zeros(4 + extra)
r = pick([1, 2])  # shape: [1]
r = pick(ones(2, 2))  # shape: [2]
r = pick("text")  # shape: [3]
r = pick(1, 2; extra = 3)  # shape: [7]

only_matrices(x::Matrix{Float32}) = x
r = only_matrices(ones(Float32, 3))  # error: rank-mismatch "no method"
r = only_matrices(ones(3, 3))  # error: dtype-mismatch "Float32"

typed(x::AbstractArray{T,N}) where {T,N} = zeros(T, N)
r = typed(ones(Float32, 1, 1, 1))  # shape: [3] float32
narrowed(x)::Matrix{Float32} = x
r = only_matrices(narrowed(ones(2, 2)))  # shape: [2, 2] float32

abstract type Layer end
mutable struct Affine <: Layer
    W::Matrix{Float32}
    b::Vector{Float32}
end
Affine(inputs::Int, outputs::Int) = Affine(randn(outputs, inputs), zeros(outputs))
(layer::Affine)(x) = layer.W * x .+ layer.b
width(layer::Layer) = size(layer.W, 1)
layer = Affine(3, 5)
r = layer(ones(Float32, 3, 7))  # shape: [5, 7] float32
r = zeros(width(layer))  # shape: [5]
r = Affine(ones(3), ones(3))  # error: rank-mismatch

struct Boxed{T}
    data::T
    Boxed(n::Int) = new{Vector{Float64}}(zeros(n))
end
Base.length(box::Boxed) = 2 * length(box.data)
r = zeros(length(Boxed(4)))  # shape: [8]

Base.@kwdef struct Options
    rows::Int = 2
    columns::Int = 3rows
end
options = Options(rows = 3)
(; rows, columns) = options
r = zeros(rows, columns)  # shape: [3, 9]
sizes = (rows = 2, columns = 6)
r = zeros(sizes..., Options(; sizes...).columns)  # shape: [2, 6, 6]

r = ones(2, 3) |> permutedims |> vec  # shape: [6]
r = (vec ∘ hcat)(ones(2), ones(2))  # shape: [4]
r = zeros(2rows^2)  # shape: [18]

function makers()
    list = []
    for n in (2, 3)
        push!(list, () -> zeros(n))
    end
    return list
end
r = makers()[1]()  # shape: [2]

function counted()
    n = 0
    foreach(1:3) do step
        n += step
    end
    return zeros(n)
end
r = counted()  # shape: [6]

module Sizes
export SIDE
const SIDE = 7
half() = SIDE ÷ 2
end
using .Sizes
r = zeros(SIDE, Sizes.half())  # shape: [7, 3]

r = try ones(2) .+ ones(3) catch; zeros(1) end  # shape: [1]

sized(; rows, columns = 1) = zeros(rows, columns)
overridden(; options...) = sized(; rows = 2, options...)
r = overridden(rows = 5, columns = 3)  # shape: [5, 3]
r = reshape(ones(3), ones(Int, 2)..., :)  # shape: [1, 1, 3]

⊕ = *
joined(a, b, ⊕) = a ⊕ b
r = joined(ones(2), ones(3), vcat)  # shape: [5]

struct Padded{T,D}
    data::D
end
Padded{T}(data) where {T} = Padded{T,typeof(data)}(vcat(data, 0))
r = Padded{Int}(ones(2)).data  # shape: [3]
