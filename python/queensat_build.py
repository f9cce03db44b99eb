"""The build backend (PEP 517): CMake builds the library, and it goes into the wheel beside the package."""

import base64
import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("CMakeLists.txt", "README.md", "include", "pyproject.toml", "python", "src")
NEEDS = (
    "Building queensat needs CMake, make, a C compiler, zlib and PicoSAT's shared library, with their headers.\n"
    "On Debian or Ubuntu: apt-get install cmake make gcc libc6-dev zlib1g-dev picosat\n"
    "If they are in a folder of your own, name it in CMAKE_PREFIX_PATH."
)
VERSION = re.findall(r"project\(queensat VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
NAME = f"queensat-{VERSION}"


def _metadata() -> bytes:
    return (
        f"Metadata-Version: 2.1\nName: queensat\nVersion: {VERSION}\nSummary: N-Queens through SAT\n"
        "Requires-Python: >=3.9\nClassifier: Typing :: Typed\nDescription-Content-Type: text/markdown\n\n"
    ).encode() + (ROOT / "README.md").read_bytes()


def _cmake(*arguments: str) -> None:
    if subprocess.run(["cmake", *arguments]).returncode != 0:
        sys.exit(f"CMake failed, as it says above.\n{NEEDS}")


def _library() -> bytes:
    if not shutil.which("cmake"):
        sys.exit(f"CMake was not found.\n{NEEDS}")
    with tempfile.TemporaryDirectory() as build:
        _cmake("-S", str(ROOT), "-B", build, "-DQUEENSAT_COMMAND=OFF", "-DQUEENSAT_INSTALL=OFF")
        _cmake("--build", build, "--target", "queensat", "--parallel", str(os.cpu_count() or 1))
        return Path(build, "libqueensat.dylib" if sys.platform == "darwin" else "libqueensat.so").read_bytes()


def _record(path: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{path},sha256={digest},{len(content)}\n"


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    tag = "py3-none-" + re.sub("[-.]", "_", sysconfig.get_platform())
    info = f"{NAME}.dist-info"
    package = ROOT / "python" / "queensat"
    files = {f"queensat/{path.name}": path.read_bytes() for path in sorted(package.iterdir()) if path.is_file()}
    files["queensat/libqueensat.so"] = _library()
    files[f"{info}/METADATA"] = _metadata()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: {__name__}\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    files[f"{info}/entry_points.txt"] = b"[pytest11]\nqueensat = queensat._pytest_plugin\n"
    files[f"{info}/RECORD"] = ("".join(_record(*file) for file in files.items()) + f"{info}/RECORD,,\n").encode()
    name = f"{NAME}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory, name), "w") as wheel:
        for path, content in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    name = f"{NAME}.tar.gz"
    with tarfile.open(Path(sdist_directory, name), "w:gz") as archive:
        for source in SOURCES:
            archive.add(ROOT / source, f"{NAME}/{source}", filter=lambda at: None if "__pycache__" in at.name else at)
        entry = tarfile.TarInfo(f"{NAME}/PKG-INFO")
        entry.size = len(_metadata())
        archive.addfile(entry, io.BytesIO(_metadata()))
    return name
