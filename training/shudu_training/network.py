"""The network, and the file of weights that src/scan/read/network.rs reads."""

import numpy as np
import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

#: Each convolution's kernel side, stride and output channels.
LAYERS = ((5, 2, 24), (3, 2, 40), (3, 1, 48), (3, 2, 64), (3, 2, 80))
CLASSES = 11
#: The classes, then the odds that the cell is handwritten, caged and drawn on; padded for SIMD.
OUTPUTS = 16
#: Weights of seven bits compress better than those of eight.
_LARGEST_WEIGHT = 63


def build() -> nn.Sequential:
    network, inputs = nn.Sequential(), 1
    for side, stride, outputs in LAYERS:
        network.append(nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=False))
        network.append(nn.BatchNorm2d(outputs))
        network.append(nn.ReLU(inplace=True))
        inputs = outputs
    return network.append(nn.Conv2d(inputs, OUTPUTS, 2)).append(nn.Flatten())


def _packed(layer: nn.Conv2d) -> bytes:
    assert layer.bias is not None
    weights = layer.weight.detach().permute(2, 3, 1, 0).numpy()
    outputs = weights.shape[-1]
    scales = np.abs(weights).reshape(-1, outputs).max(axis=0) / _LARGEST_WEIGHT
    header = bytes([layer.kernel_size[0], layer.stride[0], int(layer.padding[0]), outputs])
    floats = np.concatenate([scales, layer.bias.detach().numpy()]).astype("<f4")
    return header + floats.tobytes() + bytes(np.round(weights / scales).astype(np.int8).tobytes())


def export(network: nn.Sequential) -> bytes:
    """For each layer: its side, stride, padding and outputs as bytes; each output's scale, then
    its bias, as floats; and a signed byte for each row, column, input and output."""
    network.eval()
    layers = [layer for layer in network if isinstance(layer, nn.Conv2d)]
    norms = [layer for layer in network if isinstance(layer, nn.BatchNorm2d)]
    with torch.no_grad():
        fused = [fuse_conv_bn_eval(*pair) for pair in zip(layers, norms, strict=False)]
    return b"".join(_packed(layer) for layer in [*fused, layers[-1]])
