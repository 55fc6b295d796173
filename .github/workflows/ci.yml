name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's Chromium and Redis, as root.
    container: node:${{ matrix.node }}-bookworm
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    env:
      # The public corpora are not in the repository, so the tests that need them are skipped here.
      TURNWISE_SHARED: none
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
