# Code that is generic over element types, axes and ranks.
using LinearAlgebra

r = randn(ComplexF64, 5, 4)  # shape: [5, 4]
r = zeros(Complex{Float32}, 2, 3)'  # shape: [3, 2]
r = ones(BigFloat, 3)  # shape: [3]
r = rand(ComplexF32, 2, 3) * ones(2)  # error: shape-mismatch

# Comparing a type with another does not make a size of it.
for elty in (float(Int), complex(Float32))
    elty == real(elty) || elty in (widen(Float32), widen(Float16))
    randn(elty, 3, 3)'
end
squared(ty, n) = zeros(ty, n, n)'

# A range for a size is an axis.
r = zeros(axes(ones(3, 2), 1))  # shape: [3]
r = fill(0.5, axes(ones(3, 2)))  # shape: [3, 2]
centred() = fill(0.5, -4:-1)
stencil() = zeros(-1:1, -1:1)[0, 0]

corners = CartesianIndex(1, 1):CartesianIndex(3, 3)
corners[1, 2]
corners = CartesianIndex(0, 0):CartesianIndex(2, 3):CartesianIndex(5, 7)
corners[1, 2]

# A loop on one line, whose range ends with a number.
pushed = []
for i in 1:10 push!(pushed, i) end
r = zeros(length(pushed))  # shape: [10]

k = 3
r = ones(5)[1 : k]  # shape: [3]
r = [5 : -1.0 : k - 1;] + ones(4)  # shape: [4]

# The first method is the narrower, through its type variables.
paired(a::AbstractArray{T,N}, b::AbstractArray{S,N}) where {T<:Number,S<:Number,N} = a + b
paired(a::AbstractArray{<:Number,M}, b::AbstractArray{<:Number,N}) where {M,N} = a * b
paired(ones(2, 3), ones(2, 3))

# A type that is given a constructor is still a type.
struct Wrapped
    value::Float32
end
Base.Float32(w::Wrapped) = w.value
r = rand(Float32, 2, 3)'  # shape: [3, 2] float32

# An array of unknown size may be empty.
against_nothing(x) = dot(vec(x), zeros(0))
into_nothing(x::Vector) = zeros(3)[2:1] = x

# The file that includes this one may have imported the function, with its method for matrices.
smoothed(x::AbstractArray{T,3}) where {T} = smoothed(reshape(x, size(x, 1), :))
