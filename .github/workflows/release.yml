# Builds the four archives. A tag such as v2.0.0 also puts them in a draft release.
# It passes actionlint, but has not been run.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs a glibc as new as its builder's, so Debian 12 makes it on any runner.
          - { system: ubuntu-latest, container: "python:3.11-bookworm" }
          - { system: windows-latest }
          - { system: macos-15 }
          # GitHub has promised this Intel runner until August 2027.
          - { system: macos-15-intel }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[package]"
      - name: Match the tag to the version
        if: github.ref_type == 'tag'
        shell: bash
        run: python -c "import game, os; assert os.environ['GITHUB_REF_NAME'] == 'v' + game.__version__, game.__version__"
      - run: python -m tools.package
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
