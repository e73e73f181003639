#!/usr/bin/env bash
# Installs the real servers and checkers into .tools. With the argument "minio", it installs only the S3 server.
set -euo pipefail
tools="$(cd "$(dirname "$0")/../.." && pwd)/.tools"

if [ $# -gt 0 ] && [ "$*" != minio ]; then
  echo "Usage: npm run stack:install [-- minio]" >&2
  exit 2
fi

# require COMMAND HOW-TO-GET-IT
require() {
  command -v "$1" >/dev/null && return
  echo "$1 is missing. $2" >&2
  exit 1
}

# from_conda_forge FOLDER PACKAGE...
from_conda_forge() {
  require micromamba "It fetches ${*:2} from conda-forge: see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
  micromamba create --yes --quiet --prefix "$tools/$1" --override-channels --channel conda-forge "${@:2}"
}

# These are the places where infra/stack/tools.ts looks.
if ! PATH="$tools/minio/bin:$tools/conda/bin:$PATH" command -v minio >/dev/null; then
  from_conda_forge minio minio-server
fi
if [ "$*" = minio ]; then exit 0; fi

if [ ! -x "$tools/conda/bin/node" ]; then
  from_conda_forge conda nodejs=24 python=3.12 cfn-lint
fi

# AWS's runtime client is native code, so it is built against the Node that will run it.
if [ ! -f "$tools/node_modules/aws-lambda-ric/rapid-client.node" ]; then
  for command in cmake g++ make xz; do
    require "$command" "Building AWS's runtime client needs it. On Debian: apt-get install cmake g++ make xz-utils"
  done
  PATH="$tools/conda/bin:$PATH" CPLUS_INCLUDE_PATH="$tools/conda/include" npm_config_nodedir="$tools/conda" \
    npm install --prefix "$tools" aws-lambda-ric@4.0.2
fi
