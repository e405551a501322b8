name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15-intel, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - id: bundled
        uses: actions/setup-java@v6
        with: {distribution: temurin, java-version: 25}
      - run: echo 'BUNDLED_JDK=${{ steps.bundled.outputs.path }}' >>"$GITHUB_ENV"
      - uses: actions/setup-java@v6
        with: {distribution: temurin, java-version: 17, cache: maven}
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: mvn --batch-mode --no-transfer-progress verify
      - run: packaging/build
      - run: packaging/try-installed
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: {path: dist, merge-multiple: true}
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
