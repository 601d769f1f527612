name: Pull request

on: pull_request

permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: .ci/run
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: target/report/
          overwrite: true

  compare:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          # The merge base needs the history, and the branch itself rather than GitHub's test merge.
          fetch-depth: 0
          ref: ${{ github.event.pull_request.head.sha }}
      - uses: ./.github/actions/setup
      - run: ./mullion compare "$BASE...HEAD" --gate --markdown target/comparison.md --html target/comparison.html
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
      - if: ${{ !cancelled() && hashFiles('target/comparison.md') != '' }}
        run: cat target/comparison.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: comparison
          path: target/comparison.html
          overwrite: true
