"""Python loads this at its start, from the PYTHONPATH that `queensat grade` gives to a run.

A run can keep no bytecode, so this file stays small, and those in lib/ are compiled only when needed.
"""

import os
import sys


class InstalledFirst:
    """Python puts the program's folder first, once this module has run. Where others have files too, it goes last."""

    def find_spec(self, *_: object) -> None:
        if sys.path[0] == os.environ.get("QUEENSAT_SHARED"):
            sys.path.append(sys.path.pop(0))


here = os.path.dirname(__file__)
sys.path[sys.path.index(here)] = here + "/lib"
if "QUEENSAT_FORMULA" in os.environ:
    sys.meta_path.insert(0, __import__("queensat_finder").WrappingFinder())
if "QUEENSAT_SIZE" in os.environ:
    __import__("queensat_size").install()
sys.meta_path.insert(0, InstalledFirst())

# This folder has left the path, so the same import now finds the module that this one hid, if any.
# Python expects an ImportError where there is none.
del sys.modules[__name__]
__import__(__name__)
