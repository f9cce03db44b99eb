"""Has each solver's library wrapped by its recorder, as it is imported."""

from __future__ import annotations

import sys

TYPE_CHECKING = False  # importing typing would take as long as Python's whole start
if TYPE_CHECKING:
    from typing import Any

RECORDERS = {"pysat.solvers": "queensat_pysat", "pycosat": "queensat_pycosat", "z3.z3": "queensat_z3"}


class WrappingFinder:
    """Finds a solver's library as usual, and has its recorder wrap it before the program sees it."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name not in RECORDERS:
            return None
        others = (finder for finder in sys.meta_path if not isinstance(finder, WrappingFinder))
        spec: Any = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec:
            load = spec.loader.exec_module

            def load_and_wrap(module: Any) -> None:
                load(module)
                if module.__name__ == name:  # the modules of a zip file share a loader
                    __import__(RECORDERS[name]).wrap(module)

            spec.loader.exec_module = load_and_wrap
        return spec
