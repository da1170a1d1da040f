name: Keep
description: Keeps the launch's screenshot, and the packages if the launch reached the menu.

inputs:
  has-launched:
    description: Whether it did.
    required: true

runs:
  using: composite
  steps:
    - uses: actions/upload-artifact@v4
      with:
        name: screenshot-${{ github.job }}
        path: target/launch
        if-no-files-found: error
    - if: inputs.has-launched == 'true'
      uses: actions/upload-artifact@v4
      with:
        name: packages-${{ github.job }}
        path: out
        if-no-files-found: error
