# Sourced by every script: moves to the project's root and puts its tools on PATH.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/shudu"
BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
# Where Trunk keeps the wasm-bindgen that it fetches. Its hook uses the same one.
TRUNK_CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/trunk"
[[ $OSTYPE == darwin* ]] && TRUNK_CACHE="$HOME/Library/Caches/dev.trunkrs.trunk"
export PATH="$TRUNK_CACHE/wasm-bindgen-$BINDGEN_VERSION:$TOOLS/cargo/bin:$TOOLS/conda/bin:$TOOLS/npm/node_modules/.bin:$PATH"

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$1" >&2
  exit 1
}

# Prints the name of a conda client, or fails if there is none.
conda_client() {
  local client
  for client in micromamba mamba conda; do
    has "$client" && echo "$client" && return
  done
  return 1
}

conda_install() {
  local action=create
  [[ -d $TOOLS/conda/conda-meta ]] && action=install
  "$(conda_client)" "$action" --quiet --yes --prefix "$TOOLS/conda" \
    --channel conda-forge --override-channels "$@"
}

can_use_apt() { has apt-get && { [[ $EUID == 0 ]] || sudo -n true 2>/dev/null; }; }

apt_install() {
  local sudo=(env DEBIAN_FRONTEND=noninteractive)
  [[ $EUID == 0 ]] || sudo=(sudo "${sudo[@]}")
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}
