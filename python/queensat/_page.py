"""What the library can write as text and as SVG."""

from typing import Any, ClassVar

from ._native import SVG, TEXT, Handle, written


class Page:
    """Prints as the command's text, and draws itself in a notebook."""

    _write: ClassVar[Any]

    def __init__(self, handle: Handle) -> None:
        self._handle = handle
        self._forms: dict[int, str] = {}  # that have been written

    def _written(self, form: int) -> str:
        if form not in self._forms:
            self._forms[form] = written(self._write, self._handle.address(), form)
        return self._forms[form]

    def __str__(self) -> str:
        return self._written(TEXT)

    def _repr_svg_(self) -> str:
        return self._written(SVG)

    def __getstate__(self) -> dict[str, Any]:
        """A copy has all that the library would write, and no part of the library's object."""
        forms = {form: self._written(form) for form in (TEXT, SVG)}
        return {**vars(self), "_handle": None, "_forms": forms}
