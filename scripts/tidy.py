"""Runs clang-tidy on every C++ source: tidy.py BUILD_FOLDER.

Nearly all of clang-tidy's time goes into the standard headers, so the sources of one target are
checked together, as one translation unit, as long as their private names do not clash.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TIDY = ["clang-tidy-19", "--quiet", f"--config-file={ROOT}/.clang-tidy"]
# Sources that no target of the build compiles.
LOOSE = ["src/*/assets/*.cpp", "src/problems/*/assets/*.cpp", "examples/*.cpp", "bench/*.cpp"]


def private_names(source: Path) -> set[str]:
    """What the file declares in its unnamed namespaces, roughly."""
    text = "".join(
        re.findall(r"^namespace \{$.*?^\}  // namespace$", source.read_text(), re.M | re.S)
    )
    text = re.sub(r"//.*|\[\[.*?\]\]|^template <.*", "", text, flags=re.M)
    types = re.findall(r"^(?:class|struct|enum class|enum|using) (\w+)", text, re.M)
    return set(types + re.findall(r"^\w[^(={;\n]*?[ &*](\w+) ?[(={;]", text, re.M))


def batches(sources: list[Path]) -> list[list[Path]]:
    groups: list[tuple[set[str], list[Path]]] = []
    for source in sources:
        names = private_names(source)
        group = next((group for group in groups if not group[0] & names), None)
        if group is None:
            group = (set(), [])
            groups.append(group)
        group[0].update(names)
        group[1].append(source)
    return [members for _, members in groups]


def check(sources: list[Path], flags: list[str]) -> bool:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        unit.writelines(f'#include "{source}"  // NOLINT\n' for source in sources)
        unit.flush()
        target = unit.name if len(sources) > 1 else str(sources[0])
        result = subprocess.run([*TIDY, target, "--", *flags], capture_output=True, text=True)
    if len(sources) > 1 and "clang-diagnostic-error" in result.stdout:
        half = len(sources) // 2  # A clash that went unseen.
        return all([check(sources[:half], flags), check(sources[half:], flags)])
    print(result.stdout, end="", flush=True)
    return result.returncode == 0


def main() -> int:
    targets: dict[tuple[str, ...], list[Path]] = defaultdict(list)
    for entry in json.loads((Path(sys.argv[1]) / "compile_commands.json").read_text()):
        if Path(entry["file"]).is_relative_to(Path(sys.argv[1]).resolve()):
            continue  # Made by the build.
        words = " ".join(shlex.split(entry["command"])).replace("-isystem ", "-isystem").split()
        flags = tuple(
            word for word in words if word.startswith(("-I", "-isystem", "-std", "-DFMT"))
        )
        targets[flags].append(Path(entry["file"]))
    version = '-DPULI_VERSION=""'
    jobs = [
        (batch, [*flags, version])
        for flags, sources in targets.items()
        for batch in batches(sources)
    ]
    plain = ["-std=c++20", f"-I{ROOT}/include", f"-I{ROOT}/src"]
    jobs += [
        ([source], plain)
        for pattern in [*LOOSE, "tests/fuzz/*.cpp"]
        for source in ROOT.glob(pattern)
    ]
    jobs.sort(key=lambda job: -len(job[0]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(lambda job: check(*job), jobs))) else 1


sys.exit(main())
