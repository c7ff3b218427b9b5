"""Sees that every code block in the repository's Markdown is run.

Rust blocks are doctests, so here it is only checked that a crate includes their page. Python blocks and shell
commands run in a folder of sample files; `print(...)  # text` must print that text.
"""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
from support import noise, picture, write_png, write_spikeglx

markdown = pytest.importorskip("markdown_it").MarkdownIt()

ROOT = Path(__file__).resolve().parents[2]

# The commands that no test can run, by how they start, and what runs them instead.
RUN_ELSEWHERE = {
    ("cargo test", "pytest", ".ci/run", "xtask/install-tools", "cargo xtask generate"): ".ci/run",
    ("cargo install", "pip install"): "the install checks of xtask",
    (
        "cargo bench",
        "cargo run --release -p benches",
        "python benches/",
        "bundle/programs/",
        "export GPU_DSP_REQUIRE_GPU=1",
        "for tests in bundle/",
        "for tool in memcheck",
    ): "a developer, on a machine with a GPU",
}
ELSEWHERE = tuple(start for starts in RUN_ELSEWHERE for start in starts)
PROGRAM_BY_CARGO = "cargo run --release --"
RUN_HERE = ("gpu-dsp ", PROGRAM_BY_CARGO, "ffmpeg ", "python python/examples/")
# FFmpeg is played by two black 1080p frames.
SHELL_FUNCTIONS = """
ffmpeg() { head -c $((2 * 1920 * 1080 * 4)) /dev/zero; }
gpu-dsp() { "$PROGRAM" "$@"; }
python() { "$PYTHON" "$@"; }
"""


@dataclass(frozen=True)
class Block:
    page: Path
    line: int
    language: str
    code: str

    def __str__(self):
        return f"{self.page.relative_to(ROOT)}:{self.line}"

    def commands(self):
        lines = (line.partition("  #")[0].strip() for line in self.code.replace("\\\n", "").splitlines())
        return [line for line in lines if line and not line.startswith("#")]


def blocks_of(page, text):
    tokens = (token for token in markdown.parse(text) if token.type in ("fence", "code_block"))
    return [Block(page, token.map[0] + 1, token.info, token.content) for token in tokens]


def files(suffix):
    for folder, subfolders, names in os.walk(ROOT):
        subfolders[:] = [name for name in subfolders if name[0] != "." and name not in ("target", "bundle")]
        yield from (Path(folder, name) for name in names if name.endswith(suffix))


BLOCKS = [block for page in sorted(files(".md")) for block in blocks_of(page, page.read_text("utf-8"))]
COMMANDS = [command for block in BLOCKS if block.language == "sh" for command in block.commands()]
PAGES_WITH_DOCTESTS = {
    (source.parent / name).resolve()
    for source in files("lib.rs")
    for name in re.findall(r'doc = include_str!\("(.+?)"\)', source.read_text("utf-8"))
}


def is_run(block):
    if block.language == "rust":
        return block.page in PAGES_WITH_DOCTESTS
    if block.language == "sh":
        return all(command.startswith(RUN_HERE + ELSEWHERE) for command in block.commands())
    return block.language in ("python", "text", "toml")


def test_every_block_is_run():
    assert {block.language for block in BLOCKS} >= {"rust", "python", "sh"}
    assert [f"{block} ({block.language})\n{block.code}" for block in BLOCKS if not is_run(block)] == []


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("docs/new.md", "```rust\nlet a = 1;\n```"),
        ("gpu-dsp/README.md", "```rust,no_run\nlet a = 1;\n```"),
        ("README.md", "~~~sh\ncargo test\nmake\n~~~"),
        ("README.md", "```\ngpu-dsp demo\n```"),
        ("README.md", "    gpu-dsp demo"),
    ],
)
def test_a_block_that_nothing_runs_is_noticed(page, text):
    (block,) = blocks_of(ROOT / page, text)
    assert not is_run(block)


def test_every_exception_is_needed():
    assert [start for start in ELSEWHERE if not any(line.startswith(start) for line in COMMANDS)] == []


@pytest.fixture
def samples(tmp_path):
    """A folder with the files that the docs name."""
    for name in ["run_g0", "run_g1"]:
        write_spikeglx(tmp_path / name)
    noise(3000, 385).tofile(tmp_path / "flat.bin")
    np.save(tmp_path / "raw.npy", noise(3000, 385))
    write_png(tmp_path / "before.png", picture())
    write_png(tmp_path / "after.png", ~picture())
    (tmp_path / "python").symlink_to(ROOT / "python")
    return tmp_path


def run(arguments, folder, **variables):
    variables = os.environ | variables | {"GPU_KERNELS_CACHE": str(folder / "cache")}
    return subprocess.check_output(arguments, cwd=folder, env=variables, text=True)


@pytest.mark.parametrize("block", [block for block in BLOCKS if block.language == "python"], ids=str)
def test_python(block, samples):
    if "import torch" in block.code:
        from test_cuda import need

        need("torch")
    if "spikeinterface" in block.code:
        pytest.importorskip("spikeinterface")
    printed = run([sys.executable, "-c", block.code], samples)
    assert printed.splitlines() == re.findall(r"^ *print\(.*\)  # (.*)", block.code, re.MULTILINE)


@pytest.mark.parametrize("command", sorted({line for line in COMMANDS if line.startswith(RUN_HERE)}))
def test_shell(command, samples):
    command, program = command.replace(PROGRAM_BY_CARGO, "gpu-dsp"), os.environ.get("GPU_DSP_PROGRAM")
    if command.startswith("python"):
        pytest.importorskip("distributed")
    elif not program:
        pytest.skip("GPU_DSP_PROGRAM is not set")
    variables = {"PROGRAM": os.path.abspath(program or ""), "PYTHON": sys.executable}
    printed = run(["bash", "-e", "-o", "pipefail", "-c", SHELL_FUNCTIONS + command], samples, **variables)
    outputs = re.findall(r" (?:-o|--output|--overlay) (\S+)", command)
    assert printed or outputs
    assert [name for name in outputs if not (samples / name).exists()] == []
