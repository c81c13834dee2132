# Builds what needs GraalVM or a container engine, and has each make a video. See docs/shipping.md.
name: Native binary and images

on:
  schedule:
    - cron: "47 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: native-${{ github.ref }}

jobs:
  binary:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: ./.github/actions/build
        with:
          tools: "true"
      # Mandrel compiles in a container, and PackagedAppIT then runs the binary on this machine.
      - run: ./mvnw --batch-mode --no-transfer-progress verify -Dnative -Dquarkus.native.container-build=true
      - if: failure()
        run: cat target/quarkus.log

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        dockerfile: [Dockerfile, Dockerfile.native]
    env:
      BOWERBIRD_DOCKERFILE: ${{ matrix.dockerfile }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - run: .ci/compose
