name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      # Debian, because Ubuntu's `chromium` is a snap, which cannot read the tests' temporary files.
      image: node:20-bookworm
      # Collects the processes that the crash tests kill.
      options: --init
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # For SeaweedFS, which the tests of the team's store run.
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
