# Starts the studio's daily run. See docs/github.md.
name: generate

on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: generate

jobs:
  trigger:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    env:
      CONFIGURED: ${{ secrets.BOWERBIRD_STUDIO_URL != '' && secrets.TRIGGER_TOKEN != '' }}
    steps:
      - if: env.CONFIGURED == 'true'
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - if: env.CONFIGURED == 'true'
        uses: ./.github/actions/build
      - if: env.CONFIGURED == 'true'
        run: ./bowerbird trigger daily
        env:
          BOWERBIRD_STUDIO_URL: ${{ secrets.BOWERBIRD_STUDIO_URL }}
          TRIGGER_TOKEN: ${{ secrets.TRIGGER_TOKEN }}
