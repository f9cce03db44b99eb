#!/usr/bin/env bash
# pip builds the library into the package, from the source archive, with no index to ask.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

copy_source upstream
git -C upstream init -q -b main
git -C upstream add .
git -C upstream -c user.name=test -c user.email=test@example.invalid commit -qm 'The source'
/usr/bin/python3 -m venv --without-pip --system-site-packages env
python=$PWD/env/bin/python
pip=("$python" -m pip --isolated --disable-pip-version-check --no-cache-dir)

mkdir nothing
expect 1 env PATH="$PWD/nothing" "${pip[@]}" install --no-index ./upstream
says 'CMake was not found'
says 'apt-get install cmake'
echo "set(CMAKE_IGNORE_PATH $(sed -n 's/^picosat_INCLUDE_DIR:PATH=//p' "$BUILD/CMakeCache.txt"))" >hide.cmake
expect 1 env CMAKE_TOOLCHAIN_FILE="$PWD/hide.cmake" "${pip[@]}" install --no-index ./upstream
says 'picosat was not found'
says 'apt-get install picosat'

cat >test_mine.py <<'END'
import queensat

def test_encoding():
    assert queensat.validate(queensat.encode(6).clauses + [[-2, -10]])
END

# The source archive holds all that a build needs. It becomes the repository, which is then gone.
expect 0 env PYTHONPATH=upstream/python "$python" -B -c 'import queensat_build; queensat_build.build_sdist(".")'
git -C upstream rm -rq .
tar -xf queensat-*.tar.gz -C upstream --strip-components 1
git -C upstream add .
git -C upstream -c user.name=test -c user.email=test@example.invalid commit -qm 'The archive'
# Unoptimised, to save time.
expect 0 env -C upstream CMAKE_BUILD_TYPE=None "${pip[@]}" install --no-index .
[[ -z $(git -C upstream status --porcelain -- . ':!*__pycache__*') ]] || fail "the build left files in the source"
rm -rf upstream
expect 0 "$python" -c 'import queensat; print(queensat.count(8), queensat.__file__)'
shows "92 $PWD/env/"
compgen -G 'env/lib/*/site-packages/queensat/py.typed' >/dev/null || fail "py.typed is missing"
expect 1 "$python" -m pytest test_mine.py
shows ': -2 -10 0'
expect 0 "${pip[@]}" uninstall --yes queensat
