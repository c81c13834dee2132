# Has the studio refresh its fitness, every three days. See docs/github.md.
name: fitness

on:
  schedule:
    - cron: "17 3 2-29/3 * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: fitness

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
        run: ./bowerbird trigger fitness
        env:
          BOWERBIRD_STUDIO_URL: ${{ secrets.BOWERBIRD_STUDIO_URL }}
          TRIGGER_TOKEN: ${{ secrets.TRIGGER_TOKEN }}
