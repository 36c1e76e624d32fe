name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  attach:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm run build
      - uses: softprops/action-gh-release@v2
        with:
          files: |
            dist/game-2048.zip
            dist/game-2048-wordpress.zip
          fail_on_unmatched_files: true
