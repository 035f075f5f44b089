name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - name: Pin Rust, because a newer one brings new warnings
        run: rustup default 1.95.0
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/mastermind
            ~/.cargo/registry
            target
          key: test-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
          restore-keys: test-
      - name: Install WebKit; the runner has Chrome and Firefox
        run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb
      - run: scripts/test
        env:
          EVERY_BROWSER: required
      - name: Attach the tested site as a zip, for any static host
        uses: actions/upload-artifact@v7
        with:
          name: mastermind-site
          path: dist
          include-hidden-files: true
          if-no-files-found: error
