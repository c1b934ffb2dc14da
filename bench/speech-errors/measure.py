"""Error rates of Kokoro's speech by Whisper: ours, and PyPI's kokoro-onnx with the same weights and voice.

Usage: python bench/speech-errors/measure.py en|zh ours|peer FOLDER [--voices voices.npz] [--show]
Needs torch, transformers, soundfile, scipy, jiwer, kokoro-onnx and, for zh, opencc-python-reimplemented.
Sound and transcripts are kept in FOLDER: delete FOLDER/ours-* after a change.
"""
import argparse, itertools, json, os, re, subprocess
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import jiwer, numpy, soundfile

HERE = Path(__file__).resolve().parent
VOICES = {"en": "af_heart", "zh": "zf_xiaobei"}
JUDGES = {"en": "openai/whisper-base", "zh": "openai/whisper-small"}

parser = argparse.ArgumentParser()
parser.add_argument("lang", choices=VOICES)
parser.add_argument("speaker", choices=["ours", "peer"])
parser.add_argument("folder", type=Path)
parser.add_argument("--voices", help="the peer's file of voices")
parser.add_argument("--binary", default=HERE / "../../dist/media-use")
parser.add_argument("--show", action="store_true", help="print the errors of the lines that are not held out")
args = parser.parse_args()
lines = [line.split("\t") for line in (HERE / f"{args.lang}.tsv").read_text().splitlines() if line[0] != "#"]
folder = args.folder.resolve() / f"{args.speaker}-{args.lang}"
folder.mkdir(parents=True, exist_ok=True)
# Whisper takes as long over 3 s as over 30, so it hears five lines at a time. Odd groups are held out.
groups = [range(start + odd, start + 10, 2) for start in range(0, len(lines), 10) for odd in (0, 1)]


def speak_ours(missing):
    requests = [{"type": "voice", "intent": lines[at][0], "voice_id": VOICES[args.lang]} for at in missing]
    (folder / "batch.json").write_text(json.dumps(requests))
    command = [args.binary, "resolve", "--batch", "batch.json", "--provider", "kokoro.local", "--local-only", "--json"]
    models = os.environ["MEDIA_USE_MODELS_DIR"]
    environment = {**os.environ, "HOME": str(folder / "home"), "MEDIA_USE_MODELS_DIR": models}
    reply = subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.PIPE, check=True)
    for at, result in zip(missing, map(json.loads, reply.stdout.splitlines()), strict=True):
        soundfile.write(folder / f"{at}.wav", *soundfile.read(folder / result["path"]))


def speak_peer(missing):
    import kokoro_onnx, onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = Path(os.environ["MEDIA_USE_MODELS_DIR"]) / "kokoro/model.onnx"
    kokoro = kokoro_onnx.Kokoro.from_session(onnxruntime.InferenceSession(model, options), args.voices)
    for at in missing:
        sound = kokoro.create(lines[at][0], VOICES[args.lang], lang={"en": "en-us", "zh": "cmn"}[args.lang])
        soundfile.write(folder / f"{at}.wav", sound[0].reshape(-1), sound[1])


def transcribe(missing):
    import scipy.signal, torch, transformers

    torch.set_num_threads(1)
    processor = transformers.WhisperProcessor.from_pretrained(JUDGES[args.lang])
    model = transformers.WhisperForConditionalGeneration.from_pretrained(JUDGES[args.lang])
    for group in missing:
        clips = [soundfile.read(folder / f"{at}.wav") for at in groups[group]]
        sound = numpy.concatenate([numpy.pad(scipy.signal.resample_poly(clip, 16000, rate), 4000) for clip, rate in clips])
        assert len(sound) <= 30 * 16000
        heard = processor(sound, sampling_rate=16000, return_tensors="pt")
        tokens = model.generate(heard.input_features, max_new_tokens=160, language=args.lang)
        (folder / f"{group}.txt").write_text(processor.batch_decode(tokens, skip_special_tokens=True)[0].strip())


def normaliser():
    if args.lang == "en":
        from transformers.models.whisper.english_normalizer import EnglishTextNormalizer

        return EnglishTextNormalizer({})
    import opencc

    simplified = opencc.OpenCC("t2s").convert
    return lambda text: " ".join(re.findall(r"[\w%]", simplified(text).lower()))


if unspoken := [at for at in range(len(lines)) if not (folder / f"{at}.wav").exists()]:
    (speak_ours if args.speaker == "ours" else speak_peer)(unspoken)
if unheard := [group for group in range(len(groups)) if not (folder / f"{group}.txt").exists()]:
    transcribe(unheard)

normalise = normaliser()
scores = []
for number, group in enumerate(groups):
    heard = (folder / f"{number}.txt").read_text()
    # Whisper writes "$5" or "five dollars" as it likes, so the nearer form of each line counts.
    references = [" ".join(choice) for choice in itertools.product(*(lines[at] for at in group))]
    results = [jiwer.process_words(normalise(reference), normalise(heard)) for reference in references]
    errors = min(result.substitutions + result.deletions + result.insertions for result in results)
    scores.append((errors, len(normalise(references[-1]).split())))
    if errors and args.show and number % 2 == 0:
        print(f"{errors}  {references[0]}\n   {heard}")
for name, part in [("all", scores), ("held out", scores[1::2])]:
    errors, length = map(sum, zip(*part))
    print(f"{args.speaker} {args.lang}, {name}: {errors}/{length} = {errors / length:.1%} in {5 * len(part)} lines")
