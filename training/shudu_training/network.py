"""The networks, and the files of weights that src/scan/read/network.rs reads."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

type Pair = tuple[int, int]
#: A convolution's kernel, stride and padding, by rows and columns, and its output channels.
type Layer = tuple[Pair, Pair, Pair, int]


def _square(side: int, stride: int, outputs: int) -> Layer:
    return (side, side), (stride, stride), (side // 2, side // 2), outputs


def _last(kernel: Pair, outputs: int) -> Layer:
    return kernel, (1, 1), (0, 0), outputs


# Every number of outputs is a multiple of eight, for SIMD.
DIGITS = (
    *(_square(*layer) for layer in ((5, 2, 24), (3, 2, 40), (3, 1, 48), (3, 2, 64), (3, 2, 80))),
    _last((2, 2), 16),
)
LABELS = (
    _square(5, 2, 16),
    ((3, 3), (2, 1), (1, 1), 32),
    _square(3, 2, 48),
    ((4, 3), (1, 1), (0, 1), 56),
    ((1, 3), (1, 1), (0, 1), 56),
    _last((1, 1), 16),
)
EDGES = (
    _square(5, 2, 16),
    _square(3, 2, 24),
    _square(3, 2, 24),
    _last((3, 5), 24),
    _last((1, 1), 8),
)
#: Weights of seven bits compress better than those of eight.
_LARGEST_WEIGHT = 63


def build(layers: tuple[Layer, ...]) -> nn.Sequential:
    network, inputs = nn.Sequential(), 1
    for kernel, stride, padding, outputs in layers[:-1]:
        network.append(nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False))
        network.append(nn.BatchNorm2d(outputs))
        network.append(nn.ReLU(inplace=True))
        inputs = outputs
    return network.append(nn.Conv2d(inputs, layers[-1][3], layers[-1][0]))


def _convolutions(network: nn.Sequential) -> list[nn.Conv2d]:
    return [layer for layer in network if isinstance(layer, nn.Conv2d)]


def _packed(layer: nn.Conv2d) -> bytes:
    assert layer.bias is not None
    weights = layer.weight.detach().permute(2, 3, 1, 0).numpy()
    outputs = weights.shape[-1]
    scales = np.abs(weights).reshape(-1, outputs).max(axis=0) / _LARGEST_WEIGHT
    header = bytes([*layer.kernel_size, *layer.stride, *map(int, layer.padding), outputs])
    floats = np.concatenate([scales, layer.bias.detach().numpy()]).astype("<f4")
    return header + floats.tobytes() + bytes(np.round(weights / scales).astype(np.int8).tobytes())


def export(network: nn.Sequential) -> bytes:
    """For each layer: the fields of its `Layer` as bytes; each output's scale, then its bias, as
    floats; and a signed byte for each row, column, input and output."""
    network.eval()
    layers = _convolutions(network)
    norms = [layer for layer in network if isinstance(layer, nn.BatchNorm2d)]
    with torch.no_grad():
        fused = [fuse_conv_bn_eval(*pair) for pair in zip(layers, norms, strict=False)]
    return b"".join(_packed(layer) for layer in [*fused, layers[-1]])


def _unpacked(file: bytes) -> list[tuple[Tensor, Tensor]]:
    layers, inputs = [], 1
    while file:
        rows, columns, outputs = file[0], file[1], file[6]
        scales, biases = np.frombuffer(file, "<f4", 2 * outputs, 7).reshape(2, -1)
        start, count = 7 + 8 * outputs, rows * columns * inputs * outputs
        weights = np.frombuffer(file, np.int8, count, start).reshape(rows, columns, -1, outputs)
        layers.append((torch.tensor(weights * scales).permute(3, 2, 0, 1), torch.tensor(biases)))
        file, inputs = file[start + count :], outputs
    return layers


@torch.no_grad()
def restore(file: bytes, layers: tuple[Layer, ...], kept: list[int], seen: Tensor) -> nn.Sequential:
    """A network to train further, whose first outputs are the `kept` ones of an exported one.
    Its norms are fitted to the pictures in `seen`."""
    network = build(layers)
    *hidden, (weights, biases) = _unpacked(file)
    *convolutions, last = _convolutions(network)
    norms = [layer for layer in network if isinstance(layer, nn.BatchNorm2d)]
    for (filters, shifts), convolution, norm in zip(hidden, convolutions, norms, strict=True):
        lengths = filters.flatten(1).norm(dim=1)
        convolution.weight.copy_(filters / lengths[:, None, None, None])
        seen = convolution(seen) * lengths[:, None, None] + shifts[:, None, None]
        norm.weight.copy_(seen.std(dim=(0, 2, 3)))
        norm.bias.copy_(seen.mean(dim=(0, 2, 3)))
        seen = seen.relu()
    assert last.bias is not None
    last.weight[: len(kept)], last.bias[: len(kept)] = weights[kept], biases[kept]
    return network
