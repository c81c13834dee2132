"""Speaks with one Piper voice: python speak.py MODEL PREPARED_FOLDER SEED WORDS_PER_MINUTE.

Each line of input is a sentence, as a JSON list of words. Each line of output is a JSON object with its
sound, its phonemes and their lengths, and the phonemes of each word on its own. Ends when the input ends.
A sentence sounds the same whatever was spoken before it.
"""

from __future__ import annotations

import sys

# Run with -c, Python would import a stray json.py or numpy.py from the caller's folder.
sys.path = [folder for folder in sys.path if folder]

import base64
import contextlib
import json
import os
import zlib
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# NumPy's threads would only spin.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice

# Ordinary narration, by which an English voice's pace is measured.
REFERENCE = (
    "Look east after sunset, and you will see a bright planet rising above the trees. "
    "Its light has travelled for about forty minutes to reach your eyes tonight."
)
# Phonemes, stress marks and spaces in a word of such narration.
PHONEMES_PER_WORD = 6.3
# Part of each minute goes to the pauses between sentences.
SPEAKING_SHARE = 0.97
# Enough for a sentence of six seconds; a longer one goes round again.
NOISE_LENGTH = 100_003
# Raised whenever prepare() changes, so that models prepared earlier are not used.
PREPARATION = 1


def prepare(model_path: str) -> bytes:
    """The model with one more output, the length of each phoneme id before it is rounded up to frames, and with
    its noise as an input: its own generator runs on from one sentence to the next."""
    # Slow to import, and needed once for each voice.
    import onnx
    from onnx.helper import make_node, make_tensor, make_tensor_value_info

    model = onnx.load(model_path)
    graph = model.graph
    lengths = next(node.input[0] for node in graph.node if node.op_type == "Ceil")
    del graph.output[1:]
    graph.output.append(onnx.ValueInfoProto(name=lengths))
    graph.input.append(make_tensor_value_info("noise", onnx.TensorProto.FLOAT, [NOISE_LENGTH]))
    for name, value in [("noise/first", 0), ("noise/step", 1), ("noise/length", NOISE_LENGTH)]:
        graph.initializer.append(make_tensor(name, onnx.TensorProto.INT64, [], [value]))
    for node in [node for node in graph.node if node.op_type == "RandomNormalLike"]:
        like, drawn = node.input[0], node.output[0]
        graph.node.remove(node)
        graph.node.extend(
            [
                make_node("Size", [like], [f"{drawn}/size"]),
                make_node("Range", ["noise/first", f"{drawn}/size", "noise/step"], [f"{drawn}/count"]),
                make_node("Mod", [f"{drawn}/count", "noise/length"], [f"{drawn}/places"]),
                make_node("Gather", ["noise", f"{drawn}/places"], [f"{drawn}/flat"]),
                make_node("Shape", [like], [f"{drawn}/shape"]),
                make_node("Reshape", [f"{drawn}/flat", f"{drawn}/shape"], [drawn]),
            ]
        )
    return bytes(model.SerializeToString())


def load(model: str | bytes, save_as: Path | None = None) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = min(4, os.cpu_count() or 1)
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # A file is optimised already. The highest level would tie it to one processor.
    levels = onnxruntime.GraphOptimizationLevel
    options.graph_optimization_level = levels.ORT_DISABLE_ALL if isinstance(model, str) else levels.ORT_ENABLE_EXTENDED
    if save_as:
        options.optimized_model_filepath = str(save_as)
        options.add_session_config_entry("session.save_model_format", "ORT")
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"], enable_fallback=False)


def open_session(model_path: str, folder: Path) -> onnxruntime.InferenceSession:
    """Optimising a model takes ten times as long as loading it, so the result is kept where that is possible."""
    source = Path(model_path)
    identity = (PREPARATION, onnxruntime.__version__, source.stat().st_size, source.stat().st_mtime_ns)
    prepared = folder / f"{source.stem}.{zlib.crc32(repr(identity).encode()):08x}.ort"
    # The runtime's errors share no base class. Here one means a missing or damaged file, and below a full disk.
    with contextlib.suppress(Exception):
        return load(str(prepared))
    model = prepare(model_path)
    part = folder / f"{source.stem}.{os.getpid()}.part"
    with contextlib.suppress(Exception):
        folder.mkdir(parents=True, exist_ok=True)
        session = load(model, part)
        part.replace(prepared)
        for outdated in set(folder.glob(f"{source.stem}.*.ort")) - {prepared}:
            outdated.unlink()
        return session
    with contextlib.suppress(OSError):
        part.unlink()
    return load(model)


class Speaker:
    def __init__(self, model_path: str, prepared_folder: Path, seed: int, words_per_minute: float) -> None:
        with open(model_path + ".json", encoding="utf-8") as file:
            self.config = PiperConfig.from_dict(json.load(file))
        self.voice = PiperVoice(session=open_session(model_path, prepared_folder), config=self.config)
        self.seed = seed
        self.english = self.config.espeak_voice.startswith("en")
        # Words differ too much between languages to count; other voices keep their own pace as the normal one.
        self.length_scale = (
            self.calibrate(words_per_minute) if self.english else self.config.length_scale * 175 / words_per_minute
        )

    def phonemes(self, text: str) -> list[str]:
        joined = [phoneme for sentence in self.voice.phonemize(text) for phoneme in [*sentence, " "]][:-1]
        return [phoneme for phoneme in joined if phoneme in self.config.phoneme_id_map]

    def run(self, phonemes: list[str], length_scale: float, length_noise: float) -> tuple[np.ndarray, np.ndarray]:
        ids = self.voice.phonemes_to_ids(phonemes)
        inputs = {
            "noise": np.random.default_rng([self.seed, *ids]).standard_normal(NOISE_LENGTH, dtype=np.float32),
            "input": np.array([ids], dtype=np.int64),
            "input_lengths": np.array([len(ids)], dtype=np.int64),
            "scales": np.array([self.config.noise_scale, length_scale, length_noise], dtype=np.float32),
        }
        if self.config.num_speakers > 1:
            inputs["sid"] = np.array([self.config.default_speaker_id], dtype=np.int64)
        sound, lengths = self.voice.session.run(None, inputs)
        return sound.ravel(), lengths.ravel()

    def calibrate(self, words_per_minute: float) -> float:
        """Lengths are proportional to the scale until they are rounded, so one run tells all."""
        # Lengths just below zero are rounded up to no frames at all, so no sound is computed.
        probe = -0.001
        phonemes = self.phonemes(REFERENCE)
        # Without noise, as the seed must not change the pace.
        _, lengths = self.run(phonemes, probe, 0)
        seconds = SPEAKING_SHARE * len(phonemes) / PHONEMES_PER_WORD * 60 / words_per_minute
        frames = seconds * self.config.sample_rate / self.config.hop_length
        scales = np.linspace(0.3, 3, 541)
        return float(min(scales, key=lambda scale: abs(np.ceil(lengths / probe * scale).sum() - frames)))

    def length_noise(self) -> float:
        """Less than most voices ask for, which keeps the pace steady and short words from being swallowed."""
        return float(min(self.config.noise_w_scale, 0.4))

    def speak(self, words: list[str]) -> dict[str, object]:
        phonemes = self.phonemes(" ".join(words))
        # As a reader does: a little faster through long words, and slower through short ones.
        ease = np.clip((PHONEMES_PER_WORD * len(words) / max(1, len(phonemes))) ** 0.7, 0.88, 1.15)
        scale = self.length_scale * (ease if self.english else 1)
        sound, lengths = self.run(phonemes, scale, self.length_noise())
        pcm = (sound * 32000 / max(1e-6, np.abs(sound).max())).astype("<i2")
        return {
            "sampleRate": self.config.sample_rate,
            "pcm": base64.b64encode(pcm.tobytes()).decode("ascii"),
            "phonemes": phonemes,
            "starts": self.starts(phonemes, np.ceil(lengths) * self.config.hop_length),
            "words": [self.phonemes(word) for word in words],
        }

    def starts(self, phonemes: list[str], id_samples: np.ndarray) -> list[int]:
        """The sample at which each phoneme begins, and at which the last one ends."""
        before = np.concatenate([[0], np.cumsum(id_samples)])
        # The ids of the first n phonemes are followed by the end mark, and the last of them is a padding id.
        marks = [len(self.voice.phonemes_to_ids(phonemes[:count])) - 1 for count in range(len(phonemes) + 1)]
        return [int((before[mark - 1] + before[mark]) / 2) for mark in marks]


def main() -> None:
    model_path, prepared_folder, seed, words_per_minute = sys.argv[1:]
    onnxruntime.disable_telemetry_events()
    speaker = Speaker(model_path, Path(prepared_folder), int(seed), float(words_per_minute))
    for line in sys.stdin.buffer:
        print(json.dumps(speaker.speak(json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
