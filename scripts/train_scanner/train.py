"""Remakes src/scan/weights.bin, in about twelve minutes of one core.

    SUDOKU_CORPUS=../shared/corpus python3 scripts/train_scanner/train.py

It needs Debian 12's apt-get, and torch 2.13, numpy and pillow 12. The same versions on the same
kind of processor give the same bytes.
"""
# mypy: disable-error-code="import-not-found"

import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

import scan_photos
import torch
from scan_cells import INK, PAPER, SIDE, SYMBOLS, UNKNOWN, Label, Painter
from torch import Tensor, nn
from torch.nn import functional

ROOT = Path(__file__).resolve().parents[2]
SEED = 1
DRAWN_CELLS = 160_000
STEPS = 10_000
# How many cells of a step are drawn, and how many are from photos.
DRAWN, PHOTOGRAPHED = 88, 40
# Channels, kernel, stride and padding, as in src/scan/net.rs.
SHAPES = [(16, 5, 2, 2), (32, 3, 2, 1), (48, 3, 1, 1), (64, 3, 2, 1), (128, 4, 1, 0)]
# The outputs are the symbols, handwriting, a variant's mark, and four quarter turns.
HAND, MARK, TURNS = len(SYMBOLS), len(SYMBOLS) + 1, len(SYMBOLS) + 2


class Cells:
    def __init__(self, cells: Iterable[tuple[bytes, Label]]) -> None:
        pictures, labels = zip(*cells, strict=True)
        pixels = torch.frombuffer(bytearray().join(pictures), dtype=torch.uint8)
        self.pixels, self.labels = pixels.view(-1, 1, SIDE, SIDE), torch.tensor(labels)

    def pick(self, count: int) -> tuple[Tensor, Tensor]:
        picked = torch.randint(len(self.labels), (count,))
        return (self.pixels[picked].float() - PAPER) / INK, self.labels[picked]


def between(low: float, high: float, count: int) -> Tensor:
    return torch.empty(count, 1, 1, 1).uniform_(low, high)


def sometimes(share: float, count: int) -> Tensor:
    return between(0, 1, count) < share


def smooth_noise(count: int, channels: int, knots: int) -> Tensor:
    noise = torch.randn(count, channels, knots, knots)
    return functional.interpolate(noise, SIDE, mode="bilinear", align_corners=True)


def bend(cells: Tensor, is_hand: Tensor) -> Tensor:
    count = len(cells)
    freedom = 0.7 + 2 * is_hand.view(-1, 1, 1).float()
    matrix = torch.eye(2, 3) + torch.randn(count, 2, 3) * 0.025 * freedom
    matrix[:, :, 2] = torch.randn(count, 2) * 0.04
    places = functional.affine_grid(matrix, list(cells.shape), align_corners=False)
    wobble = smooth_noise(count, 2, 5) * (0.002 + 0.03 * is_hand.view(-1, 1, 1, 1))
    places += wobble.permute(0, 2, 3, 1)
    bent = functional.grid_sample(cells, places, padding_mode="border", align_corners=False)
    return torch.where(sometimes(0.15, count), cells, bent)


def blur(cells: Tensor, sigma: Tensor) -> Tensor:
    """Unequally down and across, as a shaken camera does."""
    apart = (torch.arange(SIDE)[:, None] - torch.arange(SIDE)).float()

    def kernel() -> Tensor:
        spread = sigma * between(0.7, 1.3, len(cells)) + 0.05
        weights = (-0.5 * (apart / spread) ** 2).clamp(min=-30).exp()
        return weights / weights.sum(-1, keepdim=True)

    return kernel() @ cells @ kernel().transpose(-1, -2)


def shadows(count: int) -> Tensor:
    """Each with one edge, hard or soft."""
    places, angle = torch.arange(SIDE) - SIDE / 2, between(0, 6.3, count)
    across = places * angle.cos() + places[:, None] * angle.sin() + between(-12, 12, count)
    return (across / between(0.7, 6, count)).sigmoid() * between(0.1, 1.1, count)


def spoil(cells: Tensor, labels: Tensor, harshness: float) -> Tensor:
    """As a camera would, and then scaled as src/scan/patch.rs does."""
    count = len(cells)
    symbol, hand, mark = (it.view(-1, 1, 1, 1) for it in labels.unbind(1))
    is_photo = sometimes(0.7, count) * harshness
    # Large boards are read only from screenshots, and small marks do not survive much blur.
    softest = torch.where((symbol > 9) | (mark == 1), 0.9, torch.where(hand == 1, 1.4, 1.75))
    sigma = between(0, 1, count) * (is_photo * softest).clamp(min=0.5)
    cells = blur(bend(cells, hand == 1), sigma)
    cells += (cells - blur(cells, sigma + 1)) * between(0, 1.2, count) * sometimes(0.25, count)
    cells *= 1 + smooth_noise(count, 1, 8) * between(0, 0.2, count) * is_photo
    cells += shadows(count) * sometimes(0.08, count) * is_photo
    for knots, most in [(2, 0.08), (6, 0.025), (16, 0.04), (SIDE, 0.04)]:
        cells += smooth_noise(count, 1, knots) * between(0, 1, count) ** 2 * most * is_photo

    cells -= cells[..., 5:-5:2, 5:-5:2].flatten(1).median(1).values.view(-1, 1, 1, 1)
    middle = cells[..., 7:-7, 7:-7].flatten(1)
    ink = middle.gather(1, middle.abs().topk(10).indices).mean(1).view(-1, 1, 1, 1)
    faint = ink.abs() * between(1, 2.8, count) * sometimes(0.25, count)
    floor = torch.where(symbol > 0, faint, between(0.35, 1.1, count))
    floor = torch.where((symbol == 0) & (mark == 1) & sometimes(0.3, count), floor / 3, floor)
    full = torch.maximum(ink.abs() * between(0.95, 1.3, count), floor).clamp(min=0.05)
    return (cells * torch.where(ink < -0.06, -1, 1) / full).clamp(-1.5, 1.5)


def loss_of(net: nn.Module, cells: Tensor, labels: Tensor) -> Tensor:
    symbol, hand, mark = labels.unbind(1)
    turns = torch.randint(1, 4, symbol.shape) * (torch.rand(symbol.shape) < 0.15)
    for turn in (1, 2, 3):
        cells[turns == turn] = cells[turns == turn].rot90(-turn, (2, 3))
    scores = net(cells.contiguous(memory_format=torch.channels_last)).flatten(1)
    upright, has_hand = turns == 0, (turns == 0) & (hand != UNKNOWN)
    turn_chances = torch.where(symbol[:, None] > 0, functional.one_hot(turns, 4).float(), 0.25)
    # Most cells are upright here, which the scanner must not count on.
    prior = torch.tensor([0.85, 0.05, 0.05, 0.05]).log() * (symbol[:, None] > 0)
    either = functional.binary_cross_entropy_with_logits
    return (
        functional.cross_entropy(scores[upright, :HAND], symbol[upright])
        + either(scores[has_hand, HAND], hand[has_hand].float())
        + 0.6 * either(scores[:, MARK], mark.float())
        + 0.4 * functional.cross_entropy(scores[:, TURNS:] + prior, turn_chances)
    )


def train(drawn: Cells, photographed: Cells) -> nn.Sequential:
    layers: list[nn.Module] = []
    inputs = 1
    for outputs, kernel, stride, padding in SHAPES:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
        layers += [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    net = nn.Sequential(*layers, nn.Conv2d(inputs, TURNS + 4, 1))
    net = net.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, STEPS, pct_start=0.1)
    recent = 0.0
    for step in range(1, STEPS + 1):
        (first, firsts), (second, seconds) = drawn.pick(DRAWN), photographed.pick(PHOTOGRAPHED)
        cells = torch.cat([spoil(first, firsts, 1.0), spoil(second, seconds, 0.6)])
        loss = loss_of(net, cells, torch.cat([firsts, seconds]))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        recent += loss.item()
        if step % 500 == 0:
            print(f"step {step} of {STEPS}: loss {recent / 500:.3f}", flush=True)
            recent = 0.0
    return net.eval()


def packed(net: nn.Sequential) -> bytes:
    """In the form that src/scan/net.rs describes."""
    fuse = nn.utils.fuse_conv_bn_eval
    parts = []
    for layer in [*(fuse(net[at], net[at + 1]) for at in range(0, len(net) - 1, 3)), net[-1]]:
        weights = layer.weight.detach().permute(2, 3, 1, 0)
        scales = weights.abs().amax((0, 1, 2)) / 127
        parts += [scales, layer.bias.detach(), (weights / scales).round().to(torch.int8)]
    return b"".join(part.numpy().tobytes() for part in parts)


def main() -> None:
    corpus = os.environ.get("SUDOKU_CORPUS") or sys.exit("Set SUDOKU_CORPUS.")
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    build = ["cargo", "build", "--release", "-p", "sudoku-lab-scan", "--example", "cells"]
    subprocess.run([*build, "--target-dir", "target"], cwd=ROOT, check=True)
    cutter = ROOT / "target/release/examples/cells"
    photographed = Cells(scan_photos.cells(Path(corpus) / "photos", cutter))
    painter = Painter(ROOT / "target/fonts", SEED)
    drawn = Cells(painter.cell() for _ in range(DRAWN_CELLS))
    (ROOT / "src/scan/weights.bin").write_bytes(packed(train(drawn, photographed)))


if __name__ == "__main__":
    main()
