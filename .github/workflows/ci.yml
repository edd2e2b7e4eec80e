name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: 17, cache: maven}
      - run: bash .ci/run
      - uses: actions/upload-artifact@v6
        with: {name: archive, path: dist/target/hafensim-*.zip}
