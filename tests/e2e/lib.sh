# shellcheck shell=bash
# Shared by the end-to-end tests and the scripts in .ci. Source it from the root of the repository.

# Tools that CI installs are kept here between runs.
export CI_TOOLS=${CI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sudokud-ci}
export SUDOKUD=${SUDOKUD:-$PWD/target/release/sudokud}
# The wheel sudokud-engine and the npm tarball, which .ci/bindings builds.
export PACKAGES=${PACKAGES:-$PWD/target/packages}
mkdir -p "$CI_TOOLS"

# shellcheck disable=SC2034
BOARD=8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
# shellcheck disable=SC2034
SOLUTION=812753649943682175675491283154237896369845721287169534521974368438526917796318452

SCRATCH=$(mktemp -d)
started=()

clean_up() {
    if ((${#started[@]})); then
        kill -KILL -- "${started[@]}" 2>/dev/null || true
        wait "${started[@]#-}" 2>/dev/null || true
    fi
    rm -rf "$SCRATCH"
}
trap clean_up EXIT

# Takes a process id, or that of a whole group after a minus sign.
stop_at_exit() {
    started+=("$1")
}

step() {
    printf '\n=== %(%T)T %s\n' -1 "$*"
}

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    exit 1
}

# Repeats a command until it succeeds, for at most a minute.
wait_until() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "timed out waiting for: $*"
        sleep 0.05
    done
}

# code_under PAGE HEADING: prints the code blocks of a section of the manual.
code_under() {
    awk -v heading="## $2" '
        /^## / { wanted = $0 == heading }
        /^```/ { fenced = !fenced; next }
        wanted && fenced' "$1" | grep . || fail "$1 has no code under '$2'"
}

# copy_compiled_dependencies PROFILE FOLDER: fills a build folder with the checkout's compiled
# dependencies. Our own crates are left out, so Cargo has to compile them from what it is given.
copy_compiled_dependencies() (
    [[ -d target/$1/deps ]] || fail "there is no $1 build in target"
    mkdir -p "$2"
    cd target || exit
    find "$1"/{.fingerprint,build,deps} -mindepth 1 -maxdepth 1 ! -name '*sudokud*' \
        -exec cp -a --parents -t "$2" {} +
)

# write_quick_config FOLDER: release builds under it do not optimise our own crates. That is enough
# to show that no file is missing.
write_quick_config() {
    local crate
    mkdir -p "$1/.cargo"
    for crate in sudokud crates/*; do
        printf 'profile.release.package.%s.opt-level = 0\n' "${crate/crates\//sudokud-}"
    done >"$1/.cargo/config.toml"
}

# Installs the Debian packages that are missing.
apt_install() {
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    # Scripts run side by side, and apt does not wait for all of its locks.
    flock "$CI_TOOLS/apt.lock" "${apt[@]}" update
    flock "$CI_TOOLS/apt.lock" "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# Installs packages from conda-forge, and puts them on PATH. Each argument gets an environment of
# its own, and may name several.
conda_install() {
    local package prefix names
    for package; do
        prefix=$CI_TOOLS/conda/${package//[^a-z0-9.-]/_}
        (
            flock 9
            [[ ! -e $prefix/.complete ]] || exit 0
            command -v micromamba >/dev/null || fail "micromamba is needed to install $package"
            rm -rf "$prefix"
            read -ra names <<<"$package"
            micromamba create -q -y -p "$prefix" -c conda-forge "${names[@]}" >/dev/null
            touch "$prefix/.complete"
        ) 9>"$CI_TOOLS/conda.lock"
        PATH=$prefix/bin:$PATH
    done
}

# built PATTERN: prints the path of a file that .ci/bindings has built.
built() {
    compgen -G "$PACKAGES/$1" || fail "there is no $1 in $PACKAGES: run .ci/bindings"
}

# Installs the npm package in the current folder. It must have the server's version.
install_npm_package() {
    local tarball
    tarball=$(built "$("$SUDOKUD" --version | tr ' ' -).tgz")
    npm install --no-save --ignore-scripts --no-audit --no-fund "$tarball"
}

# Starts `sudokud serve` on free ports. Sets SERVER_ADDRESS, SERVER_METRICS_ADDRESS and SERVER_PID.
# shellcheck disable=SC2034
start_server() {
    local log
    log=$(mktemp -p "$SCRATCH")
    SUDOKUD_LISTEN=127.0.0.1:0 SUDOKUD_METRICS_LISTEN=127.0.0.1:0 "$SUDOKUD" serve "$@" 2>"$log" &
    SERVER_PID=$!
    stop_at_exit "$SERVER_PID"
    wait_until grep -q io_threads= "$log"
    SERVER_ADDRESS=$(sed -n 's/.* serving address=\([^ ]*\).*/\1/p' "$log")
    SERVER_METRICS_ADDRESS=$(sed -n 's/.* metrics_address=\([^ ]*\).*/\1/p' "$log")
}
