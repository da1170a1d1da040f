name: Keep
description: Keeps the launch's screenshots, and the packages if they are fit to be published.

inputs:
  is-fit:
    description: Whether they are. At the least, the launch must have reached the menu.
    required: true

runs:
  using: composite
  steps:
    - uses: actions/upload-artifact@v4
      with:
        name: screenshot-${{ github.job }}
        path: target/launch
        if-no-files-found: error
    - if: inputs.is-fit == 'true'
      uses: actions/upload-artifact@v4
      with:
        name: packages-${{ github.job }}
        path: out
        if-no-files-found: error
