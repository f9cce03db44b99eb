#!/usr/bin/env bash
# Each way to install the Python package gives one that works away from its source.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

tools=$root/build/venv/bin/python
# pip builds in isolation, as for a user, but takes the build's tools from the pinned wheels.
export PIP_NO_INDEX=1 PIP_FIND_LINKS=$root/build/venv/wheels PIP_NO_CACHE_DIR=1
export SKBUILD_CMAKE_BUILD_TYPE=None # unoptimised, to save time
export PYTHONDONTWRITEBYTECODE=1
version=$(queensat --version | awk 'NR == 1 { print $2 }')
/usr/bin/python3 -m venv --without-pip --system-site-packages env
python=$PWD/env/bin/python

copy_source upstream
git -C upstream init -q -b main
git -C upstream add .
git -C upstream -c user.name=test -c user.email=test@example.invalid commit -qm 'The source'

mkdir elsewhere
cat >elsewhere/test_mine.py <<'END'
import queensat

def test_encoding():
    assert queensat.validate(queensat.encode(6).clauses + [[-2, -10]])
END

# works FOLDER: the installed package is in that folder, and does its jobs. It is then removed.
works() {
    expect 0 env -C elsewhere "$python" -c 'import importlib.metadata, queensat as q
print(len(list(q.solutions(8))), q.validate(q.encode(8)).verdict, end=" ")
print(q.__version__, importlib.metadata.version("queensat"), q.__file__)'
    shows "92 exact $version $version $PWD/$1/"
    expect 1 env -C elsewhere "$python" -m pytest test_mine.py
    shows ': -2 -10 0'
    expect 0 "$python" -m pip uninstall --yes queensat
}

echo "set(CMAKE_IGNORE_PATH $(sed -n 's/^picosat_INCLUDE_DIR:PATH=//p' "$BUILD/CMakeCache.txt"))" >hide.cmake
expect 1 env CMAKE_TOOLCHAIN_FILE="$PWD/hide.cmake" "$python" -m pip install ./upstream
says 'picosat was not found'
says 'name it in CMAKE_PREFIX_PATH'

expect 0 "$python" -m pip install "git+file://$PWD/upstream"
works env

expect 0 "$python" -m pip install --editable ./upstream
works upstream/python

expect 0 "$tools" -m build --sdist --outdir dist upstream
[[ -z $(git -C upstream status --porcelain) ]] || fail "a build left files in the source"
rm -rf upstream
expect 0 tar -xOf "dist/queensat-$version.tar.gz" "queensat-$version/PKG-INFO"
shows "Version: $version"
grep -qE '^Metadata-Version: 2\.[2-9]' "$out" || fail "a source archive needs metadata 2.2 or later"

# The wheel is built from the source archive, which therefore holds all that a build needs.
expect 0 "$python" -m pip wheel --wheel-dir dist "dist/queensat-$version.tar.gz"
expect 0 "$python" -m pip install dist/queensat-*-py3-none-*.whl
compgen -G 'env/lib/*/site-packages/queensat/py.typed' >/dev/null || fail "py.typed is missing"
works env
