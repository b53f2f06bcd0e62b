"""The installed tool, and the library as other projects get it."""

import os
import shutil
import subprocess

from support import ROOT, Case

BUILD = os.environ.get("PULI_BUILD", ROOT / "build/release")


class Install(Case):
    def call(self, *command, **options):
        result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def install(self):
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "prefix")
        return self.folder / "prefix"

    def build(self, source, *options):
        self.call("cmake", "-S", source, "-B", self.folder / "build", "-G", "Ninja", *options)
        self.call("cmake", "--build", self.folder / "build")
        return self.folder / "build"

    def test_the_examples_use_the_installed_library(self):
        built = self.build(ROOT / "examples", f"-DCMAKE_PREFIX_PATH={self.install()}")
        self.assertIn("\n18 steps\n", self.call(built / "maze"))
        self.assertRegex(self.call(built / "fifteen"), r"^15 moves:( \d+){15}\n$")

    def test_fetch_content_brings_nothing_but_the_library(self):
        project = f"""cmake_minimum_required(VERSION 3.22)
            project(user CXX)
            include(FetchContent)
            FetchContent_Declare(puli SOURCE_DIR "{ROOT}")
            FetchContent_MakeAvailable(puli)
            add_executable(maze "{ROOT}/examples/maze.cpp")
            target_link_libraries(maze PRIVATE puli::search)"""
        built = self.build(self.write("user/CMakeLists.txt", project).parent)
        self.assertIn("steps", self.call(built / "maze"))
        self.assertNotRegex(
            (built / "CMakeCache.txt").read_text(), "(?i)gtest|fmt_DIR|GMP|BUILD_TESTING"
        )

    def test_each_public_header_compiles_alone(self):
        headers = sorted((ROOT / "include").rglob("*.hpp"))
        self.assertGreater(len(headers), 5)
        units = [self.write(f"{header.stem}.cpp", f'#include "{header}"') for header in headers]
        flags = ["-std=c++20", "-fsyntax-only", "-Wall", "-Wextra", "-Werror", f"-I{ROOT}/include"]
        for compiler in ["g++", "clang++-19"]:
            with self.subTest(compiler=compiler):
                if not shutil.which(compiler) and os.environ.get("CI") != "true":
                    self.skipTest(f"{compiler} is not installed")
                self.call(compiler, *flags, *units)

    def test_the_installed_pages_links_lead_somewhere(self):
        self.assert_links_lead_somewhere(list(self.install().rglob("*.md")))

    def test_completions(self):
        share = self.install() / "share"
        bash = 'source "$1"; shift; COMP_WORDS=(puli "$@"); COMP_CWORD=$#; '
        bash += '_puli; echo "${COMPREPLY[@]}"'
        zsh = 'f=$1; shift; words=(puli "$@"); CURRENT=$#words; '
        zsh += "compadd() { echo ${(M)@:#$words[-1]*} }; source $f"
        for words, offer in [
            (["st"], "stress"),
            (["solve", "--lang", "ko", "dom"], "domino"),
            (["solve", "domino", "--method", "z"], "zero-one"),
            (["judge", "domino", "--san"], "--sandbox"),
            (["review", "--di"], "--diagnostics"),
        ]:
            for shell, script, path in [
                ("bash", bash, "bash-completion/completions/puli"),
                ("zsh", zsh, "zsh/vendor-completions/_puli"),
            ]:
                self.assertEqual(
                    self.call(shell, "-c", script, shell, share / path, *words), offer + "\n"
                )
