#!/usr/bin/env python3
"""End-to-end tests of the command line: check.py BINARY [unittest's arguments, such as -k notebook]."""

import sys
import unittest
from pathlib import Path

import harness

if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    harness.Case.binary = Path(sys.argv[1]).resolve()
    unittest.main(module=None, argv=[sys.argv[0], "discover", "-s", str(Path(__file__).parent), *sys.argv[2:]])
