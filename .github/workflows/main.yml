name: Main

on:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  run:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: mvn --batch-mode --fail-at-end verify
      - if: ${{ !cancelled() }}
        run: ./mullion run
      - if: ${{ !cancelled() }}
        uses: ./.github/actions/keep-runs
        with:
          name: main

  publish:
    needs: run
    # A failed check is published too.
    if: ${{ !cancelled() && github.ref == 'refs/heads/main' }}
    permissions:
      contents: write
      pages: write
      id-token: write
    uses: ./.github/workflows/publish.yml
