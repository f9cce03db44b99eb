# shellcheck shell=bash
# What the scripts share. All their own output goes to standard error.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

# shellcheck disable=SC2034  # each script takes the lists that it needs
{
    build_packages=(gcc libc6-dev make cmake picosat zlib1g-dev liblzma-dev libbz2-dev
        libjansson-dev libseccomp-dev)
    test_packages=(libcmocka-dev clasp minisat cadical cryptominisat sat4j z3 parallel jq
        libxml2-utils gzip bsdutils g++ clang git pkg-config scdoc dpkg-dev file binutils
        python3-z3 python3-sympy minisat+ python3-pytest libsimde-dev default-jdk-headless nodejs
        libjemalloc2 locales yosys berkeley-abc)
    python_packages=(python3-venv python3-pip python3-pycosat ninja-build)
    packaging_packages=(lintian)
}

# Where there is no apt, the list is shown if the build then fails.
install_packages() {
    needed=("$@")
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2 && return 0
    echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
    exit 2
}

# Makes build/venv, which sees Debian's Python packages and those of tests/requirements.txt. Their
# wheels stay in build/venv/wheels, so that the tests can build the package with no network.
install_requirements() {
    local venv=$root/build/venv wanted=$root/tests/requirements.txt
    ! cmp -s "$wanted" "$venv/requirements.txt" || return 0

    echo "Installing tests/requirements.txt into build/venv ..." >&2
    local pip=("$venv/bin/python" -m pip --quiet --disable-pip-version-check)
    if { /usr/bin/python3 -m venv --clear --system-site-packages "$venv" &&
        "${pip[@]}" wheel --no-deps --wheel-dir "$venv/wheels" --requirement "$wanted" &&
        "${pip[@]}" install --no-index --ignore-installed "$venv"/wheels/*.whl; } </dev/null >&2; then
        cp "$wanted" "$venv/requirements.txt"
        return 0
    fi
    echo "Could not install them. That needs Python 3.11 or later as /usr/bin/python3, and PyPI." >&2
    exit 2
}

# build DIRECTORY [CMAKE_FLAG...]
build() {
    local directory=$1 log=$1/build.log
    shift
    echo "Building in ${directory#"$root"/} ..." >&2
    mkdir -p "$directory"
    if { cmake -S "$root" -B "$directory" "$@" &&
        cmake --build "$directory" --parallel "$(getconf _NPROCESSORS_ONLN)"; } </dev/null >"$log" 2>&1; then
        return 0
    fi
    tail -n 40 "$log" >&2
    echo "The build failed. It needs these packages, by their Debian names: ${needed[*]}" >&2
    exit 2
}

# Waits for any other script to finish installing and building, as in `run ... | run ...`.
take_turn() {
    mkdir -p "$root/build"
    exec 9>"$root/build/lock"
    flock 9 2>/dev/null || true
}

end_turn() {
    exec 9>&-
}
