name: Toolchains
description: Node.js and Rust, in the versions that every workflow uses.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
    - uses: dtolnay/rust-toolchain@master
      with:
        toolchain: '1.95.0'
        components: clippy, rustfmt
    - uses: Swatinem/rust-cache@v2
