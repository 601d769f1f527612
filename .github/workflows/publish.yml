name: Publish

on: workflow_call

permissions: {}

jobs:
  # No concurrency group: it would cancel a waiting job and lose its runs. Racing publishers all land.
  push:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - uses: actions/download-artifact@v8
        with:
          pattern: runs-*
          merge-multiple: true
          path: .mullion
      - run: ./mullion publish

  # A push made with the workflow's token starts no Pages build, so deploy the branch's newest commit.
  deploy:
    needs: push
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          ref: gh-pages
      - uses: actions/upload-pages-artifact@v5
        with:
          path: .
      - id: deploy
        uses: actions/deploy-pages@v5
