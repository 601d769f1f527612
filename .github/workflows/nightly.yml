name: Nightly

on:
  schedule:
    - cron: "23 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  races:
    strategy:
      fail-fast: false
      matrix:
        # arm64 can show the weakened memory orderings that x86-64 hides.
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
        shard: [1, 2, 3, 4]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 330
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: ./mullion stress --preset tough --shard ${{ matrix.shard }}/4
      - if: ${{ !cancelled() }}
        uses: ./.github/actions/keep-runs
        with:
          name: races-${{ matrix.runner }}-${{ matrix.shard }}

  planted:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: ./mullion stress --planted
      - if: ${{ !cancelled() }}
        uses: ./.github/actions/keep-runs
        with:
          name: planted-${{ matrix.runner }}

  mutants:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: mvn --batch-mode --fail-at-end verify -Pmutation
      # Stores the mutants, with the tests and coverage, in a run.
      - if: ${{ !cancelled() }}
        run: ./mullion run
      - if: ${{ !cancelled() }}
        uses: ./.github/actions/keep-runs
        with:
          name: mutants

  benchmarks:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: sudo apt-get update && sudo apt-get install --yes valgrind
      - run: ./mullion bench --preset full --count --profile
      - if: ${{ !cancelled() }}
        uses: ./.github/actions/keep-runs
        with:
          name: benchmarks

  long-tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: mvn --batch-mode --fail-at-end verify -Plong

  install:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: .ci/try-install

  publish:
    needs: [races, planted, mutants, benchmarks]
    # A failed check is published too.
    if: ${{ !cancelled() && github.ref == 'refs/heads/main' }}
    permissions:
      contents: write
      pages: write
      id-token: write
    uses: ./.github/workflows/publish.yml
