# SPDX-License-Identifier: GPL-2.0-only
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: debian:12
      # The grader's tests make namespaces.
      options: --privileged --init
    env:
      TILESHIFT_CACHE: /var/cache/tileshift
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            /var/cache/tileshift/debug-????????????
            /var/cache/tileshift/debian-6.12
          key: kernels-${{ hashFiles('vm/config/*', 'vm/kernel*') }}
      - run: .ci/run
