# Copy to .github/workflows/. Set the repository variable INTERLOCK_RELEASE to the address of the folder
# that holds the release's archives and SHA256SUMS.
name: Interlock
on: pull_request

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    env:
      BASE: origin/${{ github.base_ref }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          ref: ${{ github.event.pull_request.head.sha }}
      - name: Fetch Interlock
        working-directory: ${{ runner.temp }}
        env:
          RELEASE: ${{ vars.INTERLOCK_RELEASE }}
          ARCHIVE: interlock-x86_64-unknown-linux-gnu.tar.gz
        run: |
          curl --fail --location --remote-name-all "$RELEASE/$ARCHIVE" "$RELEASE/SHA256SUMS"
          sha256sum --check --ignore-missing SHA256SUMS
          tar xzf "$ARCHIVE"
          echo "$PWD" >> "$GITHUB_PATH"
      - run: interlock check --base "$BASE" --format github
      - run: interlock audit --base "$BASE"
        if: ${{ !cancelled() }}
