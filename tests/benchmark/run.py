"""Times `dimlint check` beside bare parsing of the same files, and beside Ruff if it is on the PATH."""

import argparse
import os
import shutil
import subprocess
from pathlib import Path


def measure(command, given=""):
    """CPU seconds and peak megabytes."""
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    process.stdin.write(given.encode())
    process.stdin.close()
    usage = os.wait4(process.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder that `make test` has filled")
    parser.add_argument("paths", type=Path, nargs="+", help="folders")
    parser.add_argument("--runs", type=int, default=3, help="the least of this many is shown")
    options = parser.parse_args()
    print("| input | files | parsing | dimlint | ratio | peak memory | Ruff |\n" + "| --- " * 7 + "|")
    for path in options.paths:
        files = [file for file in path.rglob("*") if file.suffix in (".py", ".jl", ".rs")]
        listing = "".join(f"{file}\n" for file in files)

        def least(command, given=""):
            return min(measure(command, given) for _ in range(options.runs))

        floor, _ = least([options.build / "tests" / "floor"], listing)
        seconds, megabytes = least([options.build / "dimlint", "check", path])
        has_ruff = shutil.which("ruff") and files[0].suffix == ".py"
        ruff = f"{least(['ruff', 'check', '--no-cache', '--isolated', path])[0]:.3f} s" if has_ruff else ""
        times = [f"{floor:.3f} s", f"{seconds:.3f} s", f"{seconds / floor:.1f}×"]
        row = [path.name, len(files), *times, f"{megabytes:.0f} MB", ruff]
        print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
