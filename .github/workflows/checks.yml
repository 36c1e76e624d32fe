name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      # Debian, for its Chromium, Firefox and WebKit.
      image: rust:1-bookworm
      options: --shm-size=1g
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm run check
        env:
          # The job runs as root, and Firefox refuses a home folder that another user owns.
          HOME: /root
