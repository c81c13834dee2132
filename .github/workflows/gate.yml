# The merge gate, for every pull request to main. See docs/github.md.
# Both jobs run main's code. A pull request is only ever read, as git objects: never check it out here.
name: gate

on:
  pull_request_target:
    types: [opened, reopened, synchronize, edited]
    branches: [main]
  workflow_dispatch:
    inputs:
      number:
        description: The pull request's number
        required: true
      head:
        description: Its head commit, in full
        required: true

permissions: {}

concurrency:
  group: gate-${{ github.event.pull_request.number || inputs.number }}

env:
  NUMBER: ${{ github.event.pull_request.number || inputs.number }}
  HEAD_COMMIT: ${{ github.event.pull_request.head.sha || inputs.head }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    permissions:
      contents: read
      pull-requests: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          ref: main
          persist-credentials: false
      - uses: ./.github/actions/build
        with:
          tools: true
      - name: The merge gate, with its sample video
        run: ./bowerbird pull-request check "$NUMBER" --head "$HEAD_COMMIT"
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - name: The harness's invariant tests
        run: .ci/invariants

  settle:
    needs: check
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write # merges
      pull-requests: write # labels a secret finding
      statuses: write # sets merge-gate
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          ref: main
          persist-credentials: false
      - uses: ./.github/actions/build
      - run: ./bowerbird pull-request settle "$NUMBER" --head "$HEAD_COMMIT" --checks "$CHECKS"
        env:
          CHECKS: ${{ needs.check.result }}
          GITHUB_TOKEN: ${{ github.token }}
          AUTONOMOUS_MERGE: ${{ vars.AUTONOMOUS_MERGE }}
          BOWERBIRD_STUDIO_URL: ${{ secrets.BOWERBIRD_STUDIO_URL }}
          BOWERBIRD_MUTATOR_TOKEN: ${{ secrets.BOWERBIRD_MUTATOR_TOKEN }}
