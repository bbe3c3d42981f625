name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  pages: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          # scripts/check-api compares with the last release.
          fetch-depth: 0
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/fourfall
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
          restore-keys: ${{ runner.os }}-
      # The browser tests then get a network namespace of their own.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: scripts/lint
      - run: scripts/check-api
      - id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v5
      - run: scripts/test --firefox
        env:
          FOURFALL_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
