name: CI
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  DENO_VERSION: 2.9.6

defaults:
  run:
    shell: bash

jobs:
  # Plain `deno task`, as scripts/task would fall back on the @std stand-ins if JSR were down.
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - run: deno task types
      - run: deno task lint
        if: runner.os == 'Linux'
      - run: deno task test
      - run: deno task demo
      - uses: actions/setup-node@v4
        if: runner.os == 'Linux'
        with:
          node-version: 24
      - run: pipx install pre-commit
        if: runner.os == 'Linux'
      - run: deno task e2e
        if: runner.os == 'Linux'

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: ${{ env.DENO_VERSION }}
      - run: deno task release --publishable
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist/release
          compression-level: 0
          if-no-files-found: error

  # The very archives that would be published, each on its own platform, with no Deno and no checkout.
  prove:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - run: tar xzf "release/interlock-$TARGET.tar.gz"
        if: runner.os != 'Windows'
      - run: Expand-Archive "release/interlock-$env:TARGET.zip" -DestinationPath .
        shell: pwsh
        if: runner.os == 'Windows'
      - name: The version is the tag's
        run: test "$(./interlock --version)" = "interlock ${GITHUB_REF_NAME#v}"
        if: github.ref_type == 'tag'
      - run: ./interlock install --yes --from release
      - run: ./interlock prove --all
      - name: The environment cannot load code into the hook, or keep it from starting
        run: |
          echo 'process.exit(3);' > preload.cjs
          NODE_OPTIONS="--require ./preload.cjs" DENO_V8_FLAGS=--no-such-flag ./interlock --version

  # The action, with the archives just built. It judges nothing here: the base is the commit itself.
  action:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: dist/release
      - uses: ./
        with:
          release: file://${{ github.workspace }}/dist/release
          base: HEAD
          audit: true
          sarif: dist/interlock.sarif

  publish:
    if: github.ref_type == 'tag'
    needs: [test, prove]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: sha256sum --check SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes interlock-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
