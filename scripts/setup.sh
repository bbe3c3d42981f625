# shellcheck shell=bash
# Sourced by the other scripts. Each `need_*` uses what is on PATH, or else installs it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools=${XDG_CACHE_HOME:-$HOME/.cache}/fourfall
cargo_bin=${CARGO_HOME:-$HOME/.cargo}/bin
export PATH=$PATH:$cargo_bin:/usr/sbin

have() { command -v "$1" >/dev/null 2>&1; }
say() { echo "fourfall: $*" >&2; }
stop() {
  say "$*"
  exit 1
}

# Tools live in the cache, and are linked beside cargo so that the plain commands find them too.
expose() {
  mkdir -p "$cargo_bin"
  ln -sf "$@" "$cargo_bin/"
  hash -r
}

# from_conda PACKAGE PROGRAM: a prebuilt tool takes seconds, where compiling it takes minutes.
from_conda() {
  have micromamba || return 1
  [ -x "$tools/$1/bin/$2" ] || micromamba create -y -q -p "$tools/$1" -c conda-forge "$1" >&2 || return 1
  expose "$tools/$1/bin/$2"
}

# from_system "DEBIAN PACKAGES" "BREW ARGUMENTS": installs only as root; otherwise says how.
from_system() {
  if have apt-get && [ "$(id -u)" = 0 ]; then
    apt-get update -qq
    # shellcheck disable=SC2086 # A list of packages.
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $1 >&2
  elif have apt-get; then
    stop "please run: sudo apt-get install $1"
  elif have brew; then
    stop "please run: brew install $2"
  else
    stop "please install: $1"
  fi
}

need_rust() {
  have cargo || stop "please install Rust from https://rustup.rs"
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] ||
    rustup target add wasm32-unknown-unknown
}

# The program must be the very version of the crate in Cargo.lock.
need_wasm_bindgen() {
  local version root
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  root=$tools/wasm-bindgen-$version
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    if [ ! -x "$root/bin/wasm-bindgen" ]; then
      say "installing wasm-bindgen $version, which takes two minutes once"
      # Unoptimised, it compiles in half the time, and still reads a module in seconds.
      CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo install wasm-bindgen-cli --version "$version" --root "$root"
    fi
    # Another version that the user installed is theirs, and stays.
    [ -f "$cargo_bin/wasm-bindgen" ] && [ ! -L "$cargo_bin/wasm-bindgen" ] || expose "$root"/bin/wasm-bindgen*
    export PATH=$root/bin:$PATH
  fi
}

need_build_tools() {
  need_rust
  need_wasm_bindgen
  # Without this, Trunk and wasm-pack each download a wasm-opt of their own.
  have wasm-opt || from_conda binaryen wasm-opt || true
}

# need_program NAME: from conda-forge if it can, else compiled.
need_program() {
  have "$1" || from_conda "$1" "$1" || {
    cargo install --locked "$1" --root "$tools/$1"
    expose "$tools/$1/bin/$1"
  }
}

# It reads rustdoc's unstable output, so a newer Rust may need a newer version here.
need_semver_checks() {
  local version=0.51.0
  local root=$tools/cargo-semver-checks-$version
  if [ ! -x "$root/bin/cargo-semver-checks" ]; then
    say "installing cargo-semver-checks $version, which takes a few minutes once"
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo install --locked cargo-semver-checks --version $version --root "$root"
  fi
  export PATH=$root/bin:$PATH
}

need_node_packages() {
  have npm || from_system "nodejs npm" node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

# Sets CHROME to the browser that the tests drive.
need_chrome() {
  have chromedriver || from_system "chromium chromium-driver" "--cask google-chrome chromedriver"
  local name
  for name in "${CHROME:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if CHROME=$(command -v "$name"); then
      export CHROME
      return
    fi
  done
  from_system chromium "--cask google-chrome"
  CHROME=$(command -v chromium)
  export CHROME
}

# The tests check that Chinese, Japanese and Korean fit, and only Linux may lack their fonts.
need_fonts() {
  [ "$(uname)" != Linux ] || [ -n "$(fc-list :lang=ko)" ] || from_system fonts-noto-cjk ""
}

# Sets FIREFOX likewise.
need_firefox() {
  need_program geckodriver
  local app=/Applications/Firefox.app/Contents/MacOS/firefox
  have firefox || have firefox-esr || have $app || from_system firefox-esr "--cask firefox"
  FIREFOX=$(command -v firefox || command -v firefox-esr || echo $app)
  export FIREFOX
}

# Sets WEBKIT to the small browser that comes with WebKitGTK.
need_webkit() {
  have WebKitWebDriver && have Xvfb || from_system "webkit2gtk-driver xvfb" ""
  WEBKIT=$(find /usr/lib /usr/libexec -name MiniBrowser -print -quit)
  export WEBKIT
}

# For scripts/isolate and the tests of routers, which do without on other systems.
need_namespaces() {
  [ "$(uname)" = Linux ] || return 0
  have ip && have nft || from_system "iproute2 nftables" ""
  have turnserver || from_system coturn ""
}
