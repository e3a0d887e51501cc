name: Tools
description: Installs Node and Rust, and keeps what scripts/setup installs between runs

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 24
        cache: npm
    - shell: bash
      run: |
        rustup toolchain install stable --profile default --target wasm32-unknown-unknown
        rustup default stable
    - uses: actions/cache@v5
      with:
        path: ~/.cache/shudu
        key: tools-${{ runner.os }}-${{ hashFiles('scripts/setup', 'Cargo.toml') }}
