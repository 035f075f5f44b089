# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function uses a tool that is already on PATH, or
# installs one under $TOOLS, outside the checkout, and says so.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
TOOLS="${MASTERMIND_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/mastermind}"
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
WASM_SPLIT_VERSION=0.2.4
RUFF_VERSION=0.14.0
MYPY_VERSION=1.18.2
PATH="$TOOLS/bin:$PATH:$HOME/.cargo/bin"
mkdir -p "$TOOLS/bin"

say() { printf '==> %s\n' "$*" >&2; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}
has() { command -v "$1" >/dev/null 2>&1; }
version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9][0-9.]*' | head -n 1; }

# from_conda PROGRAM PACKAGE
from_conda() {
  has micromamba || return 1
  say "Installing $2 from conda-forge in $TOOLS/$1"
  rm -rf "${TOOLS:?}/$1"
  micromamba create --yes --quiet --prefix "$TOOLS/$1" --channel conda-forge "$2" >&2 &&
    ln -sf "$TOOLS/$1/bin/$1" "$TOOLS/bin/$1"
}

# is_pinned FILE TAG/ARCHIVE
is_pinned() {
  local sum
  sum=$({ sha256sum 2>/dev/null || shasum --algorithm 256; } <"$1" | cut -c 1-64)
  grep -qxF "$sum  $2" tools.sha256 && return
  say "$2 does not have its checksum in tools.sha256, so it is NOT used."
  rm "$1"
  return 1
}

# from_release PROGRAM OWNER/REPO TAG/ARCHIVE
from_release() {
  has curl || return 1
  say "Downloading $1 from the releases of $2 into $TOOLS/$1"
  rm -rf "${TOOLS:?}/$1"
  mkdir -p "$TOOLS/$1"
  curl --fail --silent --show-error --location --connect-timeout 10 --output "$TOOLS/$1/archive" \
    "https://github.com/$2/releases/download/$3" &&
    is_pinned "$TOOLS/$1/archive" "$3" &&
    tar -xf "$TOOLS/$1/archive" -C "$TOOLS/$1" &&
    ln -sf "$(find "$TOOLS/$1" -type f -name "$1" | head -n 1)" "$TOOLS/bin/$1" &&
    "$1" --version >/dev/null
}

# from_cargo CRATE@VERSION [FLAG...]. Optimizing a whole tool takes longer than it ever saves.
from_cargo() {
  say "Compiling $1 into $TOOLS/bin; this takes a few minutes, once"
  cargo install --force --debug --config profile.dev.debug=false --root "$TOOLS" "$@"
}

# platform LINUX_X86 LINUX_ARM MAC_X86 MAC_ARM
platform() {
  case "$(uname -s)-$(uname -m)" in
  Darwin-arm64) echo "$4" ;;
  Darwin-*) echo "$3" ;;
  *-aarch64) echo "$2" ;;
  *) echo "$1" ;;
  esac
}

need_wasm_target() {
  case "$(uname -s)" in
  MINGW* | MSYS* | CYGWIN*) fail "On Windows, run these scripts in WSL, or use trunk by itself." ;;
  esac
  has cargo || fail "Rust is missing. Install it with rustup: https://rustup.rs"
  local oldest
  oldest=$(sed -n 's/^rust-version = "1\.\(.*\)"$/\1/p' Cargo.toml)
  [ "$(version_of rustc | cut -d . -f 2)" -ge "$oldest" ] || fail "Rust 1.$oldest or later is needed. Run: rustup update"
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] && return
  say "Adding the wasm32-unknown-unknown target to your Rust toolchain"
  rustup target add wasm32-unknown-unknown
}

need_trunk() {
  local host
  host=$(platform x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-apple-darwin aarch64-apple-darwin)
  # Compiling comes last: it is slow, and one of trunk's dependencies fails under GCC 16.
  [ "$(version_of trunk)" = "$TRUNK_VERSION" ] ||
    from_release trunk trunk-rs/trunk "v$TRUNK_VERSION/trunk-$host.tar.gz" ||
    from_conda trunk "trunk=$TRUNK_VERSION" ||
    from_cargo "trunk@$TRUNK_VERSION" --locked
}

# The program must be of exactly the library's version.
need_wasm_bindgen() {
  local wanted host crate quick=(--config profile.dev.debug-assertions=false --config profile.dev.incremental=false)
  wanted=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | grep -Eo '[0-9]+\.[0-9.]+')
  [ "$(version_of wasm-bindgen)" = "$wanted" ] && return
  host=$(platform x86_64-unknown-linux-musl aarch64-unknown-linux-musl x86_64-apple-darwin aarch64-apple-darwin)
  from_release wasm-bindgen wasm-bindgen/wasm-bindgen "$wanted/wasm-bindgen-$wanted-$host.tar.gz" && return
  from_conda wasm-bindgen "wasm-bindgen-cli=$wanted" && return
  # It runs after every edit, so the crates that do its work are optimized.
  for crate in wasm-bindgen-cli-support walrus wasmparser wasm-encoder rustc-demangle; do
    quick+=(--config "profile.dev.package.$crate.opt-level=1")
  done
  # Not --locked: its lock file names a release of webpki-roots that not every mirror has.
  from_cargo "wasm-bindgen-cli@$wanted" --bin wasm-bindgen --no-default-features "${quick[@]}"
}

# It cannot tell its version, so cargo's record of what it installed is asked.
need_wasm_split() {
  grep -qs "^\"wasm_split_cli_support $WASM_SPLIT_VERSION " "$TOOLS/.crates.toml" ||
    from_cargo "wasm_split_cli_support@$WASM_SPLIT_VERSION" --locked --features build-binary
}

need_wasm_opt() {
  local host
  [ "$(version_of wasm-opt)" = "$BINARYEN_VERSION" ] && return
  host=$(platform x86_64-linux aarch64-linux x86_64-macos arm64-macos)
  from_conda wasm-opt "binaryen=$BINARYEN_VERSION" && return
  from_release wasm-opt WebAssembly/binaryen \
    "version_$BINARYEN_VERSION/binaryen-version_$BINARYEN_VERSION-$host.tar.gz" && return
  has npm || return 1
  say "Installing binaryen from npm in $TOOLS/wasm-opt"
  npm install --silent --prefix "$TOOLS/wasm-opt" "binaryen@$BINARYEN_VERSION" &&
    ln -sf "$TOOLS/wasm-opt/node_modules/.bin/wasm-opt" "$TOOLS/bin/wasm-opt"
}

# run_trunk build|serve [FLAG...]
run_trunk() {
  need_wasm_target
  need_trunk
  need_wasm_bindgen
  cargo fetch --locked
  # trunk accepts only true or false in NO_COLOR, where the convention is any value.
  [ -z "${NO_COLOR:-}" ] || export NO_COLOR=true
  trunk "$@" --offline
}

# The browser tests find it here.
build_development() { run_trunk build --dist target/development; }

need_linters() {
  local host
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    say "Adding clippy and rustfmt to your Rust toolchain"
    rustup component add clippy rustfmt
  fi
  host=$(platform linux.x86_64 linux.aarch64 darwin.x86_64 darwin.aarch64)
  has shellcheck || from_conda shellcheck shellcheck ||
    from_release shellcheck koalaman/shellcheck "v0.11.0/shellcheck-v0.11.0.$host.tar.xz" ||
    from_apt shellcheck || fail "ShellCheck could not be installed. Please put it on PATH."
  host=$(platform linux_amd64 linux_arm64 darwin_amd64 darwin_arm64)
  has actionlint || from_conda actionlint actionlint ||
    from_release actionlint rhysd/actionlint "v1.7.12/actionlint_1.7.12_$host.tar.gz" ||
    [ -z "${CI:-}" ] || fail "actionlint could not be installed. Please put it on PATH."
}

need_python() {
  has python3 || from_apt python3 || fail "The example solver needs Python 3.9 or later: https://www.python.org"
}

need_python_linters() {
  [ "$(version_of ruff)" = "$RUFF_VERSION" ] && [ "$(version_of mypy)" = "$MYPY_VERSION" ] && return
  need_python
  say "Installing Ruff and mypy from PyPI in $TOOLS/python"
  python3 -c "import ensurepip" 2>/dev/null || from_apt python3-venv || fail "Ruff and mypy need Python's venv module."
  python3 -m venv --clear "$TOOLS/python"
  "$TOOLS/python/bin/pip" install --quiet --disable-pip-version-check "ruff==$RUFF_VERSION" "mypy==$MYPY_VERSION"
  ln -sf "$TOOLS/python/bin/ruff" "$TOOLS/python/bin/mypy" "$TOOLS/bin/"
}

# from_apt PACKAGE... Only for root: these scripts never ask for a password.
from_apt() {
  has apt-get && [ "$(id -u)" = 0 ] || return 1
  say "Installing the system packages $*"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null
}

need_node_packages() {
  has npm || fail "The browser tests need Node.js 20 or later: https://nodejs.org"
  cmp -s e2e/package-lock.json e2e/node_modules/.installed && return
  say "Installing the browser tests' packages in e2e/node_modules"
  npm ci --prefix e2e --silent
  cp e2e/package-lock.json e2e/node_modules/.installed
}

# The headless shell comes first: the whole browser spends a second on a window for each test.
find_browser() {
  local name
  for name in "${CHROMIUM:-}" chromium-headless-shell google-chrome chromium \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  return 1
}

# Sets CHROMIUM to a browser, or leaves it empty when Playwright has its own.
need_browser() {
  need_node_packages
  find_browser && return
  from_apt chromium-headless-shell && find_browser && return
  export PLAYWRIGHT_BROWSERS_PATH="$TOOLS/browsers"
  say "Making sure of Playwright's Chromium in $PLAYWRIGHT_BROWSERS_PATH"
  e2e/node_modules/.bin/playwright install chromium ||
    fail "No browser could be installed. Please set CHROMIUM to the path of Chrome or Chromium."
}

# Installs what it can of Firefox, WebKit and their drivers. Their tests say if one is missing.
want_other_browsers() {
  has firefox || has firefox-esr || from_apt firefox-esr || true
  has geckodriver || from_conda geckodriver geckodriver || true
  { has WebKitWebDriver && has xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth || true
}
