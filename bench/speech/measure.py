"""Speed, memory and word timings of kokoro.local. The peer is PyPI's kokoro-onnx, with the same weights and voice.

Usage: python bench/speech/measure.py MEASURE... [--binary dist/media-use] [--voices FOLDER] [--runs N]
  batch   ten lines in one batch, against the peer in one process
  lines   the peer in a process for each line, as the original runs it
  wasm    one line on WebAssembly
  long    a script of 10,000 characters
  starts  word starts against a forced alignment by wav2vec2, for each of --voice-ids
It needs MEDIA_USE_MODELS_DIR, GNU time, and the packages kokoro-onnx, soundfile, scipy, torch and transformers.
--voices is the voices/ folder of the npm package kokoro-js, for the peer.
"""
import argparse, json, os, re, statistics, subprocess, sys, tempfile, time
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import numpy, soundfile

HERE = Path(__file__).resolve().parent
LINES = (HERE / "lines.txt").read_text().splitlines()
PEER = """
import sys, kokoro_onnx, soundfile
kokoro = kokoro_onnx.Kokoro(sys.argv[1], sys.argv[2])
for at, line in enumerate(sys.argv[3:]):
    samples, rate = kokoro.create(line, "af_heart")
    soundfile.write(f"{at}.wav", samples.reshape(-1), rate)
"""


def timed(command, folder, **environment):
    """Wall seconds, peak MiB and stdout."""
    started = time.perf_counter()
    command = ["time", "--format=%M", "--output=peak", *command]
    run = subprocess.run(command, cwd=folder, env={**os.environ, **environment}, stdout=subprocess.PIPE, check=True)
    return time.perf_counter() - started, int((folder / "peak").read_text()) / 1024, run.stdout


def ours(lines, *flags, **environment):
    """Wall seconds, peak MiB, and each line's record with the folder that holds it."""
    flags = flags or ("--voice-id", "af_heart")
    folder = Path(tempfile.mkdtemp(dir=scratch))
    (folder / "batch.json").write_text(json.dumps([{"type": "voice", "intent": line} for line in lines]))
    command = [args.binary, "resolve", "--batch", "batch.json", "--local-only", "--json", *flags]
    seconds, peak, reply = timed(command, folder, HYPERFRAMES_MEDIA_HOME=scratch, **environment)
    # The next run must not find these lines in the global cache.
    Path(scratch, ".media/manifest.jsonl").unlink(missing_ok=True)
    return seconds, peak, [{**record, "folder": folder} for record in map(json.loads, reply.splitlines())]


def peer(lines):
    folder = Path(tempfile.mkdtemp(dir=scratch))
    style = numpy.fromfile(Path(args.voices) / "af_heart.bin", "float32").reshape(-1, 1, 256)
    numpy.savez(folder / "voices.npz", af_heart=style)
    model = Path(os.environ["MEDIA_USE_MODELS_DIR"]) / "kokoro/model.onnx"
    return timed([sys.executable, "-c", PEER, model, "voices.npz", *lines], folder)[:2]


def report(name, runs):
    seconds, peak = statistics.median(run[0] for run in runs), max(run[1] for run in runs)
    speech = f", for {sum(record['duration'] for record in runs[0][2]):.1f} s of speech" if len(runs[0]) > 2 else ""
    print(f"{name}: {seconds:.1f} s, {peak:.0f} MiB{speech}", flush=True)


def batch():
    ours(["Warm."])
    runs = [(ours(LINES), peer(LINES)) for _ in range(args.runs)]
    report("ours, one batch", [run[0] for run in runs])
    report("peer, one process", [run[1] for run in runs])


def lines():
    runs = [peer([line]) for line in LINES]
    report("peer, a process a line", [(sum(run[0] for run in runs), max(run[1] for run in runs))])


def wasm():
    report("ours, WebAssembly", [ours(LINES[:1], MEDIA_USE_ONNX="wasm")])


def long():
    report("ours, 10,000 characters", [ours([" ".join(LINES * 12)[:10_000].rsplit(" ", 1)[0]])])


def aligned_starts(scores, tokens):
    """The first frame of each token on the likeliest CTC path. Token 0 is the blank."""
    states = numpy.array([0] + [each for token in tokens for each in (token, 0)])
    may_skip = numpy.concatenate([[False, False], (states[2:] != 0) & (states[2:] != states[:-2])])
    best = numpy.full(len(states), -numpy.inf)
    best[:2] = scores[0, states[:2]]
    steps = []
    for frame in scores[1:]:
        before = numpy.concatenate([[-numpy.inf] * 2, best])
        ways = numpy.stack([best, before[1:-1], numpy.where(may_skip, before[:-2], -numpy.inf)])
        steps.append(ways.argmax(0))
        best = ways.max(0) + frame[states]
    path = [len(states) - 2 + int(best[-1] > best[-2])]
    for step in reversed(steps):
        path.append(path[-1] - step[path[-1]])
    path.reverse()
    return [path.index(2 * at + 1) for at in range(len(tokens))]


def starts():
    import scipy.signal, torch, transformers

    name = "facebook/wav2vec2-base-960h"
    processor = transformers.Wav2Vec2Processor.from_pretrained(name)
    model = transformers.Wav2Vec2ForCTC.from_pretrained(name)
    for voice in args.voice_ids.split(","):
        errors = []
        for record in ours(LINES, "--voice-id", voice)[2]:
            sound, rate = soundfile.read(record["folder"] / record["path"])
            words = json.loads((record["folder"] / record["word_timings"]).read_text())
            # The judge was trained on clips that begin with silence.
            sound = numpy.pad(scipy.signal.resample_poly(sound, 16000, rate), 4800)
            with torch.no_grad():
                inputs = processor(sound, sampling_rate=16000, return_tensors="pt").input_values
                scores = model(inputs).logits[0].log_softmax(-1).numpy()
            spelled = [re.sub("[^A-Z']", "", word["word"].upper()) for word in words]
            frames = aligned_starts(scores, processor.tokenizer.convert_tokens_to_ids(list("|".join(spelled))))
            firsts = numpy.cumsum([0] + [len(word) + 1 for word in spelled[:-1]])
            errors += [1000 * (word["start"] - (frames[at] * 0.02 - 0.3)) for word, at in zip(words, firsts)]
        median, tail = numpy.percentile(numpy.abs(errors), [50, 90])
        bias = numpy.median(errors)
        print(f"{voice}: {len(errors)} words, median {median:.0f} ms, 90% {tail:.0f} ms, bias {bias:+.0f} ms", flush=True)


MEASURES = {each.__name__: each for each in (batch, lines, wasm, long, starts)}
parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("measures", nargs="+", choices=MEASURES)
parser.add_argument("--binary", type=os.path.abspath, default=str(HERE / "../../dist/media-use"))
parser.add_argument("--voices", type=os.path.abspath)
parser.add_argument("--voice-ids", default="af_heart,bm_george,slt,en-us")
parser.add_argument("--runs", type=int, default=3)
args = parser.parse_args()
with tempfile.TemporaryDirectory() as scratch:
    for measure in args.measures:
        MEASURES[measure]()
