# Builds each platform on its own system, runs the scenario there, and attaches the archives to the tag.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, shell: bash }
          - { runner: macos-15, shell: bash }
          - { runner: windows-2025, shell: "msys2 {0}" }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: ${{ matrix.shell }}
    steps:
      - uses: actions/checkout@v7
      - if: runner.os == 'Windows'
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit
          install: mingw-w64-ucrt-x86_64-gcc diffutils tar zip
      - run: scripts/release-on-runner
      - run: scripts/native-scenario
      - run: scripts/release-command
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          # The platforms' folders, without this runner's partial packages.
          path: |
            dist/
            !dist/*.*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: rustup target add wasm32-unknown-unknown
      - run: scripts/release-archives dist "$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" dist/archives/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
