# Publishes a release for a tag such as v0.1.0. See docs/publishing.md.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions: {}

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12 # The system that .ci/run is run on.
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends git ca-certificates
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: scripts/release
      - name: The tag is the version in CMakeLists.txt
        run: test "$(build/release/bin/puli --version)" = "puli ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: build/dist
          if-no-files-found: error

  try:
    needs: build
    runs-on: ubuntu-24.04
    container: ubuntu:22.04 # The oldest system that a release is for.
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
      - name: The archive and the package find the example's counterexample
        shell: bash
        run: |
          sha256sum --check SHA256SUMS
          tar -xf puli-*.tar.gz
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends python3 ./puli_*.deb
          for puli in puli-*/bin/puli /usr/bin/puli; do
            "$puli" judge 42885 puli-*/share/doc/puli/examples/programs/42885.py >report || true
            cat report
            grep -q '^Wrong answer' report
          done

  publish:
    needs: try
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --title "puli ${GITHUB_REF_NAME#v}" \
            --notes "[What has changed]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md)"
