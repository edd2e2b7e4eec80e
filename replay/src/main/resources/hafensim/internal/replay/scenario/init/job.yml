# GitHub runs this only from .github/workflows at the root of the repository.
${wants}name: hafensim

on: [push, pull_request]

permissions:
  contents: read

jobs:
  scenarios:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with: {submodules: true}
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: ${java}}
      ${build}
      - run: |
          ${command}
      - uses: actions/upload-artifact@v6
        if: always()
        with: {name: scenarios, path: scenarios.xml}
