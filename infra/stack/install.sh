#!/usr/bin/env bash
# Installs the real servers and checkers into .tools. Needs micromamba, cmake and a C++ compiler.
set -euo pipefail
tools="$(cd "$(dirname "$0")/../.." && pwd)/.tools"

if [ ! -x "$tools/conda/bin/minio" ]; then
  micromamba create --yes --quiet --prefix "$tools/conda" --channel conda-forge \
    minio-server nodejs=24 python=3.12 cfn-lint
fi

# AWS's runtime client is native code, so it is built against the Node that will run it.
if [ ! -f "$tools/node_modules/aws-lambda-ric/rapid-client.node" ]; then
  PATH="$tools/conda/bin:$PATH" CPLUS_INCLUDE_PATH="$tools/conda/include" npm_config_nodedir="$tools/conda" \
    npm install --prefix "$tools" aws-lambda-ric@4.0.2
fi
