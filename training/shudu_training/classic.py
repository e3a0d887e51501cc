"""The digit network's first training, on lone cells of a classic."""

from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from . import cells, network
from .canvas import INPUT

SEED = 1
BATCH = 128
CHECKED = 4096
#: The outputs are these classes, then the odds that the cell is handwritten, caged and drawn on.
CLASSES = 11


def draw_cells(random: Random, count: int) -> tuple[Tensor, Tensor]:
    pictures = np.empty((count, 1, INPUT, INPUT), np.float16)
    labels = np.empty((count, len(cells.Label._fields)), np.int64)
    for index in range(count):
        pictures[index, 0], labels[index] = cells.draw(random)
    return torch.from_numpy(pictures), torch.from_numpy(labels)


def loss(outputs: Tensor, labels: Tensor) -> Tensor:
    digits, flags = labels[:, 0], labels[:, 1:].float()
    odds = outputs[:, CLASSES : CLASSES + flags.shape[1]]
    wrong_flags = binary_cross_entropy_with_logits(odds, flags, reduction="none")
    return (
        cross_entropy(outputs[:, :CLASSES], digits, label_smoothing=0.002)
        + 0.6 * (wrong_flags[:, 0] * (digits != 0)).mean()
        + 0.6 * wrong_flags[:, 1:].sum(dim=1).mean()
    )


def varied(random: Random, pictures: Tensor) -> Tensor:
    """A batch moved by a pixel and dimmed or brightened, so that no pass is like the last."""
    x, y = random.choice((0, 1, 1, 1, 2)), random.choice((0, 1, 1, 1, 2))
    padded = nn.functional.pad(pictures.float(), (1, 1, 1, 1), mode="replicate")
    gain = torch.empty(len(pictures), 1, 1, 1).uniform_(0.85, 1.15)
    return padded[:, :, y : y + INPUT, x : x + INPUT] * gain


def report(model: nn.Module, pictures: Tensor, labels: Tensor) -> str:
    model.eval()
    with torch.no_grad():
        outputs = model(pictures.float())
    right = (outputs[:, :CLASSES].argmax(dim=1) == labels[:, 0]).float()
    inked, written = labels[:, 0] != 0, labels[:, 1] == 1
    told_apart = ((outputs[:, CLASSES] > 0) == written).float()
    shares = {
        "blank": right[~inked],
        "print": right[inked & ~written],
        "pen": right[written],
        "print or pen": told_apart[inked],
    }
    return ", ".join(f"{name} {share.mean():.2%}" for name, share in shares.items())


def train(count: int, passes: int) -> nn.Sequential:
    random = Random(SEED)
    torch.manual_seed(SEED)
    unseen = draw_cells(random, CHECKED)
    pictures, labels = draw_cells(random, count)
    model = network.build(network.DIGITS).append(nn.Flatten())
    # oneDNN is much faster with the channels last.
    for parameter in model.parameters():
        if parameter.dim() == 4:
            parameter.data = parameter.data.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    steps = passes * -(-count // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, steps, pct_start=0.15)
    for number in range(1, passes + 1):
        model.train()
        for batch in torch.split(torch.randperm(count), BATCH):
            optimiser.zero_grad()
            torch.autograd.backward(loss(model(varied(random, pictures[batch])), labels[batch]))
            optimiser.step()
            schedule.step()
        print(f"pass {number}: {report(model, *unseen)}", flush=True)
    return model
