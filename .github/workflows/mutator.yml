# Six hours after fitness, proposes one new variant as a pull request, which the gate workflow settles. See docs/github.md.
name: mutator

on:
  schedule:
    - cron: "17 9 2-29/3 * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: mutator

jobs:
  propose:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write # the proposal's branch
      pull-requests: write # its pull request and label
      actions: write # starts the gate
      statuses: read # sees whether the last proposal is red
    env:
      CONFIGURED: ${{ secrets.BOWERBIRD_STUDIO_URL != '' && secrets.BOWERBIRD_MUTATOR_TOKEN != '' }}
    steps:
      - if: env.CONFIGURED == 'true'
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - if: env.CONFIGURED == 'true'
        uses: ./.github/actions/build
        with:
          tools: true
      - name: Stop unless CODEOWNERS locks everything outside variants/
        if: env.CONFIGURED == 'true'
        run: ./bowerbird codeowners --check
      - name: List the proposals that were closed, so that none is repeated
        if: env.CONFIGURED == 'true'
        run: ./bowerbird pull-request closed --out "$RUNNER_TEMP/closed.json"
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - name: Mutate, with no token for GitHub
        if: env.CONFIGURED == 'true'
        run: ./bowerbird mutate --from "$BOWERBIRD_STUDIO_URL" --declined "$RUNNER_TEMP/closed.json" --out "$RUNNER_TEMP/proposal.json"
        env:
          BOWERBIRD_STUDIO_URL: ${{ secrets.BOWERBIRD_STUDIO_URL }}
          BOWERBIRD_MUTATOR_TOKEN: ${{ secrets.BOWERBIRD_MUTATOR_TOKEN }}
          OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          MUTATOR_MODEL: ${{ vars.MUTATOR_MODEL }}
      # It holds the model keys only so that the secret scan knows them.
      - name: Open the pull request
        if: env.CONFIGURED == 'true'
        run: ./bowerbird pull-request open --if-there "$RUNNER_TEMP/proposal.json"
        env:
          GITHUB_TOKEN: ${{ github.token }}
          BOWERBIRD_STUDIO_URL: ${{ secrets.BOWERBIRD_STUDIO_URL }}
          BOWERBIRD_MUTATOR_TOKEN: ${{ secrets.BOWERBIRD_MUTATOR_TOKEN }}
          OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
