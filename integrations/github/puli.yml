# Judges the solutions that are pushed. Copy it to .github/workflows/puli.yml in your repository.
# The guide is docs/guides/github.md.
name: puli

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_dispatch: # Judges every solution in the repository.

permissions:
  contents: read

env:
  # puli's release archive: a path in this repository, or an https address.
  PULI_ARCHIVE: .github/puli.tar.gz
  # Its line in the release's SHA256SUMS starts with this. It may be left empty.
  PULI_SHA256: ""
  # The language of the results: en or ko.
  PULI_LANG: en

jobs:
  review:
    # A branch of this repository has been judged when it was pushed.
    if: github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name != github.repository
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false

      - name: Get puli
        shell: bash
        run: |
          archive=$RUNNER_TEMP/puli.tar.gz
          if [[ $PULI_ARCHIVE == https://* ]]; then
            curl --fail --silent --show-error --location --retry 3 --output "$archive" "$PULI_ARCHIVE"
          elif ! cp -- "$PULI_ARCHIVE" "$archive"; then
            echo "::error::Add puli's release archive as $PULI_ARCHIVE, or set PULI_ARCHIVE in this workflow."
            exit 1
          fi
          [[ -z $PULI_SHA256 ]] || sha256sum --check <<<"$PULI_SHA256  $archive"
          mkdir "$RUNNER_TEMP/puli"
          tar -xf "$archive" -C "$RUNNER_TEMP/puli" --strip-components=1

      # Ubuntu 24.04 lets no program make a sandbox until it is told to.
      - name: Set up the sandbox
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Review
        shell: bash
        run: |
          python3 "$RUNNER_TEMP/puli/share/doc/puli/integrations/github/review_push.py" \
            --puli "$RUNNER_TEMP/puli/bin/puli" --lang "$PULI_LANG" --html "$RUNNER_TEMP/review.html"

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: review
          path: ${{ runner.temp }}/review.html
          if-no-files-found: ignore
