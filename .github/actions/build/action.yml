name: Build Bowerbird
description: Builds the checkout, in a step that holds no secret, so that ./bowerbird has nothing to fetch in one that does.

inputs:
  tools:
    description: With true, also fetches the database and the renderer.
    default: "false"

runs:
  using: composite
  steps:
    # Only CI writes the cache.
    - uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: |
          ~/.m2
          ~/.cache/bowerbird
          !~/.cache/bowerbird/mamba
        key: ${{ runner.os }}-${{ hashFiles('pom.xml', 'scripts/tools.sh', '.ci/run') }}
    - if: inputs.tools == 'true'
      shell: bash
      run: |
        sudo apt-get update -qq
        sudo apt-get install -y -qq --no-install-recommends espeak-ng
        ./bowerbird setup >/dev/null
    - shell: bash
      run: ./bowerbird --help >/dev/null
