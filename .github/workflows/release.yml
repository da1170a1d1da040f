name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: The tag is the app's version
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version src-tauri/tauri.conf.json)"

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  platforms:
    needs: test
    uses: ./.github/workflows/platforms.yml
    secrets: inherit

  publish:
    needs: [test, platforms]
    # A platform that failed, or Android with no release key, has left no packages, and the others are still published.
    if: ${{ !cancelled() && needs.test.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Sjoslag* > SHA256SUMS
          # When a failed platform is run again, the release is there already.
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber Sjoslag* SHA256SUMS
