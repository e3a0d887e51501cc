"""Draws the examples, trains on them and writes the weights. Fixed seeds decide everything."""

import argparse
from pathlib import Path

import cv2
import torch

from . import classic, network, variants


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the files of weights")
    folder = parser.parse_args().folder
    # Sums come out the same in every run only on one thread.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    first = network.export(classic.train(count=240_000, passes=7))
    digits, labels, edges = variants.draw(pages=20_000, lone_cells=100_000)
    (folder / "digits.bin").write_bytes(variants.train_digits(digits, first, passes=3))
    (folder / "labels.bin").write_bytes(variants.train_labels(labels, passes=6))
    (folder / "edges.bin").write_bytes(variants.train_edges(edges, passes=4))


if __name__ == "__main__":
    main()
