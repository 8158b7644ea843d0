#!/usr/bin/env bash
# Before submitting a Space: does it answer, does its image build, and does OpenEnv accept it?
set -euo pipefail

if [ $# -ne 2 ] || [ ! -f "$2/openenv.yaml" ]; then
    echo "usage: $0 SPACE_URL PACKAGE_FOLDER    (such as https://you-gst-env.hf.space packages/gst_env)" >&2
    exit 2
fi
url=${1%/}
package=$(cd "$2" && pwd)
cd "$(dirname "$0")/.."

step() {
    local name=$1
    shift
    echo "== $name"
    "$@" || { echo "FAILED: $name" >&2; exit 1; }
}

step "Reset an episode at $url" curl --fail --silent --show-error --max-time 60 --output /dev/null \
    --header "Content-Type: application/json" --data "{}" --url "$url/reset"
step "Copy the library into the package" uv sync --quiet --inexact
step "Build the image" "${BUILDER:-docker}" build --tag "$(basename "$package" | tr _ -)" "$package"
step "Validate the folder" uv run openenv validate --level static "$package"
step "Validate the Space" uv run openenv validate --url "$url"
echo "All checks passed."
