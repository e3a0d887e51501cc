"""Training on pages: the digit network a second time, and those for labels and edges."""

from collections.abc import Callable
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, ctc_loss

from . import cells, classic, network, patches
from .pages import SYMBOLS
from .patches import LETTER, UNKNOWN, Examples

SEED = 2
CHECKED = 2048
#: The digit network's outputs: the classes, the odds of handwriting and of a drawing, the symbols.
WRITTEN, DRAWN_ON, FIRST_SYMBOL = 11, 12, 13

type Data = tuple[Tensor, Tensor]
type Measure = Callable[[Tensor, Tensor], Tensor]


def draw(pages: int, lone_cells: int) -> list[Data]:
    """Examples for the digits, the labels and the edges."""
    random, kinds = Random(SEED), [Examples(), Examples(), Examples()]
    for _ in range(pages):
        patches.cut_page(random, *kinds)
    for _ in range(lone_cells):
        patches.add_lone_cell(random, kinds[0])
    return [
        (torch.from_numpy(np.stack(kind.pictures)[:, None]), torch.tensor(kind.targets))
        for kind in kinds
    ]


def _flag_loss(odds: Tensor, flags: Tensor) -> Tensor:
    losses = binary_cross_entropy_with_logits(odds, flags.clamp(0).float(), reduction="none")
    return (losses * (flags != UNKNOWN)).mean()


def _digit_loss(outputs: Tensor, targets: Tensor) -> Tensor:
    outputs = outputs.flatten(1)
    digits, written, drawn_on, symbols = targets.T
    classes, is_letter = outputs[:, : classic.CLASSES], digits == LETTER
    upright = classes[:, : cells.TURNED].logsumexp(1) - classes.logsumexp(1)
    of_symbols = outputs[:, FIRST_SYMBOL : FIRST_SYMBOL + len(SYMBOLS)]
    loss: Tensor = (
        cross_entropy(classes, digits.masked_fill(is_letter, UNKNOWN), label_smoothing=0.002)
        - (upright * is_letter).mean()
        + 0.6 * _flag_loss(outputs[:, WRITTEN], written)
        + 0.6 * _flag_loss(outputs[:, DRAWN_ON], drawn_on)
        + 0.6 * cross_entropy(of_symbols, symbols, label_smoothing=0.002)
    )
    return loss


def _digits_right(outputs: Tensor, targets: Tensor) -> Tensor:
    symbols = outputs.flatten(1)[:, FIRST_SYMBOL : FIRST_SYMBOL + len(SYMBOLS)].argmax(1)
    return (symbols == targets[:, 3])[targets[:, 3] != UNKNOWN]


def _label_loss(outputs: Tensor, targets: Tensor) -> Tensor:
    frames = outputs[:, : len(patches.ALPHABET), 0].permute(2, 0, 1).log_softmax(2)
    lengths = torch.full((len(targets),), len(frames))
    return ctc_loss(frames, targets, lengths, (targets > 0).sum(1), reduction="sum") / len(targets)


def _labels_right(outputs: Tensor, targets: Tensor) -> Tensor:
    best = outputs[:, : len(patches.ALPHABET), 0].argmax(1)
    read = [[c for c in row.unique_consecutive().tolist() if c] for row in best]
    spelt = [[c for c in row if c] for row in targets.tolist()]
    return torch.tensor([a == b for a, b in zip(read, spelt, strict=True)])


def _edge_loss(outputs: Tensor, targets: Tensor) -> Tensor:
    outputs = outputs.flatten(1)
    signs = cross_entropy(outputs[:, 1:5], targets[:, 1], label_smoothing=0.001)
    return _flag_loss(outputs[:, 0], targets[:, 0]) + signs


def _edges_right(outputs: Tensor, targets: Tensor) -> Tensor:
    outputs = outputs.flatten(1)
    outlines = ((outputs[:, 0] > 0) == (targets[:, 0] == 1)) | (targets[:, 0] == UNKNOWN)
    return outlines & (outputs[:, 1:5].argmax(1) == targets[:, 1])


def _varied(random: Random, pictures: Tensor) -> Tensor:
    """A batch moved by a pixel and dimmed or brightened, so that no pass is like the last."""
    x, y = random.choice((0, 1, 1, 2)), random.choice((0, 1, 1, 2))
    padded = nn.functional.pad(pictures.float(), (1, 1, 1, 1), mode="replicate")
    gain = torch.empty(len(pictures), 1, 1, 1).uniform_(0.8, 1.25)
    return padded[:, :, y : y + pictures.shape[2], x : x + pictures.shape[3]] * gain


def _train(
    model: nn.Sequential, data: Data, passes: int, rate: float, loss: Measure, right: Measure
) -> bytes:
    random, (pictures, targets) = Random(SEED), data
    unseen, seen = torch.randperm(len(pictures)).tensor_split([CHECKED])
    for parameter in model.parameters():
        if parameter.dim() == 4:
            parameter.data = parameter.data.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    steps = passes * -(-len(seen) // classic.BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps, pct_start=0.12)
    for number in range(1, passes + 1):
        model.train()
        for batch in torch.split(seen[torch.randperm(len(seen))], classic.BATCH):
            optimiser.zero_grad()
            with torch.autocast("cpu", torch.bfloat16):
                outputs = model(_varied(random, pictures[batch]))
            torch.autograd.backward(loss(outputs.float(), targets[batch]))
            optimiser.step()
            schedule.step()
        model.eval()
        with torch.no_grad():
            share = right(model(pictures[unseen].float()), targets[unseen]).float().mean()
        print(f"pass {number}: {share:.2%} right", flush=True)
    return network.export(model)


def train_digits(data: Data, first: bytes, passes: int) -> bytes:
    """`first` has the weights of the first training."""
    torch.manual_seed(SEED)
    *hidden, (kernel, stride, padding, _) = network.DIGITS
    layers = (*hidden, (kernel, stride, padding, 48))
    kept = [*range(classic.CLASSES + 1), classic.CLASSES + 2, *range(10)]
    model = network.restore(first, layers, kept, data[0][:: len(data[0]) // 1000].float())
    return _train(model, data, passes, 2.5e-3, _digit_loss, _digits_right)


def train_labels(data: Data, passes: int) -> bytes:
    torch.manual_seed(SEED)
    return _train(network.build(network.LABELS), data, passes, 8e-3, _label_loss, _labels_right)


def train_edges(data: Data, passes: int) -> bytes:
    torch.manual_seed(SEED)
    return _train(network.build(network.EDGES), data, passes, 8e-3, _edge_loss, _edges_right)
