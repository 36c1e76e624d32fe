name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm run build
      - name: Make the release
        run: >-
          gh release create "$GITHUB_REF_NAME" dist/game-2048.zip dist/game-2048-wordpress.zip
          --verify-tag --notes "CHANGELOG.md says what has changed, and how to upgrade."
        env:
          GH_TOKEN: ${{ github.token }}
