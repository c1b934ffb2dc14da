"""Prints what YAMNet, a classifier trained on AudioSet, hears in sound files.

    python bench/hear-sounds.py FOLDER [FILE...]      with no FILE, every sound in assets/sfx

FOLDER holds `yamnet_class_map.csv` and `model.onnx`: YAMNet, quantised to 8 bits, without its front end.
Needs ffmpeg, numpy, onnx and onnxruntime. The model listens for 0.96 s at a time and hears nothing above
7.5 kHz, so it is a poor judge of clicks and other very short sounds.
"""

import csv
import os
import subprocess
import sys
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import numpy as np
import onnx
import onnxruntime

RATE, WINDOW, HOP, FFT, BANDS, FRAMES = 16000, 400, 160, 512, 64, 96
SHOWN = 5
# Classes that say nothing about what makes the sound.
VAGUE = {"Silence", "Sound effect", "Inside, small room", "Inside, large room or hall"}


def mel_filters():
    def mel(hertz):
        return 1127 * np.log1p(hertz / 700)

    bins = mel(np.linspace(0, RATE / 2, FFT // 2 + 1))[:, None]
    edges = np.linspace(mel(125), mel(7500), BANDS + 2)
    return np.maximum(0, np.minimum(bins - edges[:-2], edges[2:] - bins) / (edges[1] - edges[0]))


def patches_of(file):
    """Log-mel spectrograms of 0.96 s each, overlapping by half."""
    decode = ["ffmpeg", "-v", "error", "-i", file, "-t", "12", "-f", "f32le", "-ac", "1", "-ar", str(RATE), "-"]
    samples = np.frombuffer(subprocess.run(decode, capture_output=True, check=True).stdout, np.float32)
    samples = np.pad(samples, (WINDOW, max(0, FRAMES * HOP - len(samples))))
    frames = np.lib.stride_tricks.sliding_window_view(samples, WINDOW)[::HOP] * np.hanning(WINDOW + 1)[:-1]
    spectrogram = np.log(np.abs(np.fft.rfft(frames, FFT)) @ mel_filters() + 0.001)
    return [spectrogram[at : at + FRAMES] for at in range(0, len(frames) - FRAMES + 1, FRAMES // 2)]


folder = Path(sys.argv[1])
files = sys.argv[2:] or sorted((Path(__file__).parent.parent / "assets/sfx").glob("*.mp3"))
with open(folder / "yamnet_class_map.csv") as table:
    names = [row["display_name"] for row in csv.DictReader(table)]
constants = {one.name: one for one in onnx.load(folder / "model.onnx").graph.initializer}
in_scale, in_zero, out_scale, out_zero = (
    float(onnx.numpy_helper.to_array(constants[name]))
    for name in ("audio_scale", "audio_zero_point", "class_scores_scale", "class_scores_zero_point")
)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
model = onnxruntime.InferenceSession(folder / "model.onnx", options)


def scores_of(patch):
    audio = np.clip(np.round(patch / in_scale + in_zero), 0, 255).astype(np.uint8)[None, None]
    logits = (model.run(None, {"audio": audio})[0][0].astype(float) - out_zero) * out_scale
    return 1 / (1 + np.exp(-logits))


for file in files:
    scores = np.mean([scores_of(patch) for patch in patches_of(file)], axis=0)
    heard = [index for index in np.argsort(-scores) if names[index] not in VAGUE][:SHOWN]
    print(f"{Path(file).stem}: " + "; ".join(f"{names[index]} {scores[index]:.2f}" for index in heard))
