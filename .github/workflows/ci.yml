name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --component clippy,rustfmt && rustup default stable
      - run: bash .ci/run
      - run: cargo xtask bundle --all --out bundles && cp problems/*/*.c bundles
      - uses: actions/upload-artifact@v4
        with:
          name: bundles
          path: bundles
          if-no-files-found: error

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable
      - run: cargo test
