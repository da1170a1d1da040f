name: Release

# Every secret is optional; docs/install.md says what is built without them.
on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, since a binary needs a glibc as new as its builder's.
          - { platform: linux, runner: ubuntu-22.04 }
          - { platform: windows, runner: windows-latest }
          - { platform: macos, runner: macos-latest }
          - { platform: android, runner: ubuntu-24.04 }
          - { platform: ios, runner: macos-latest }
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95 && mkdir out

      - name: Linux
        if: matrix.platform == 'linux'
        run: |
          npm run package
          cp target/release/bundle/deb/*.deb target/release/bundle/rpm/*.rpm out

      - name: Windows certificate
        if: matrix.platform == 'windows'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          if ($env:CERTIFICATE) {
            $file = Join-Path $env:RUNNER_TEMP 'signing.pfx'
            [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
            $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
            $imported = Import-PfxCertificate -FilePath $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
            $signing = @{ certificateThumbprint = $imported.Thumbprint; digestAlgorithm = 'sha256'; timestampUrl = 'http://timestamp.digicert.com' }
            @{ bundle = @{ windows = $signing } } | ConvertTo-Json -Depth 3 | Set-Content src-tauri/tauri.windows.conf.json
          }
      - name: Windows
        if: matrix.platform == 'windows'
        run: |
          npm run package
          cp target/release/bundle/nsis/*.exe out

      - name: macOS
        if: matrix.platform == 'macos'
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          # Tauri takes an empty variable for a wish to sign.
          [ -n "$APPLE_CERTIFICATE" ] || unset APPLE_CERTIFICATE APPLE_CERTIFICATE_PASSWORD APPLE_SIGNING_IDENTITY APPLE_ID
          [ -n "${APPLE_ID:-}" ] || unset APPLE_ID APPLE_PASSWORD APPLE_TEAM_ID
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          npm run package -- --target universal-apple-darwin
          cp target/universal-apple-darwin/release/bundle/dmg/*.dmg out

      - if: matrix.platform == 'android'
        uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - name: Android
        if: matrix.platform == 'android'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          name="Sjoslag_${GITHUB_REF_NAME#v}_debug-key.apk"
          if [ -n "$KEYSTORE" ]; then
            name="Sjoslag_${GITHUB_REF_NAME#v}.apk"
            base64 --decode <<< "$KEYSTORE" > "$RUNNER_TEMP/release.jks"
            printf 'storeFile=%s\nkeyAlias=%s\npassword=%s\n' "$RUNNER_TEMP/release.jks" "$ALIAS" "${PASSWORD//\\/\\\\}" \
              > src-tauri/gen/android/keystore.properties
          fi
          NDK_HOME="$ANDROID_NDK_LATEST_HOME" npm run android
          cp src-tauri/gen/android/app/build/outputs/apk/universal/release/*.apk "out/$name"

      - name: iOS
        if: matrix.platform == 'ios'
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          if [ -n "$IOS_CERTIFICATE" ]; then
            npm run ios -- --export-method app-store-connect
            cp src-tauri/gen/apple/build/arm64/*.ipa out
          else
            unset APPLE_DEVELOPMENT_TEAM IOS_CERTIFICATE IOS_CERTIFICATE_PASSWORD IOS_MOBILE_PROVISION
            npm run ios
            ditto -c -k --keepParent src-tauri/gen/apple/build/*/Sjoslag.app "out/Sjoslag_${GITHUB_REF_NAME#v}_ios-simulator.zip"
          fi

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: out
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Sjoslag* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes Sjoslag* SHA256SUMS
