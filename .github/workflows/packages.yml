name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    container:
      image: debian:12
      # The bare root needs mounts.
      options: --privileged
    env:
      XDG_CACHE_HOME: /var/cache/tutti
      TUTTI_DEBIAN_SNAPSHOTS: https://snapshot.debian.org/archive
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git zstd
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/cache@v4
        with:
          path: |
            /var/cache/tutti/tutti-packages/sources
            /var/cache/tutti/tutti-packages/*/built
          key: libraries-${{ hashFiles('packaging/libraries/**', 'packaging/targets/**') }}
          restore-keys: libraries-
      - run: .ci/packages
      - run: scripts/package sources
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: build/dist/tutti-*
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/dist/web

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - name: Check that the tag names this version
        run: test -f "tutti-${GITHUB_REF_NAME#v}-sources.tar"
      - name: Attach the archives
        run: |
          sha256sum tutti-* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes 'See CHANGELOG.md.'
          gh release upload --clobber "$GITHUB_REF_NAME" tutti-* SHA256SUMS

  pages:
    # Set the repository's variable PUBLISH_PAGES to `true`: see docs/browser.md.
    if: vars.PUBLISH_PAGES == 'true'
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
