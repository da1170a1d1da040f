name: Platforms

# Each job builds one platform's packages, launches them and must see the menu. None waits for another.
# Every secret is optional; docs/releasing.md says what is built without them.
on:
  push:
    branches: [main]
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The oldest that is supported, since a binary needs a glibc as new as its builder's.
    container: ubuntu:22.04
    timeout-minutes: 60
    env:
      DEBIAN_FRONTEND: noninteractive
    steps:
      - run: apt-get update && apt-get install --yes ca-certificates curl git xvfb xauth dbus
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - run: |
          npm run package
          mkdir out && cp target/release/bundle/deb/*.deb target/release/bundle/rpm/*.rpm out
      - id: launch
        run: |
          apt-get install --yes ./out/*.deb
          xvfb-run --server-args='-screen 0 1600x1200x24' dbus-run-session npm run tool -- launch linux /usr/bin/sjoslag
      - if: ${{ !cancelled() }}
        uses: ./.github/actions/keep
        with:
          is-fit: ${{ steps.launch.outcome == 'success' }}

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - name: Certificate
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
      - run: |
          npm run package
          mkdir out && cp target/release/bundle/nsis/*.exe out
      - id: launch
        run: |
          choco install tesseract --yes --no-progress
          PATH="/c/Program Files/Tesseract-OCR:$PATH" npm run tool -- launch windows out/*.exe
      - if: ${{ !cancelled() }}
        uses: ./.github/actions/keep
        with:
          is-fit: ${{ steps.launch.outcome == 'success' }}

  macos:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - env:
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
          mkdir out && cp target/universal-apple-darwin/release/bundle/dmg/*.dmg out
      - id: launch
        run: |
          brew install tesseract
          npm run tool -- launch macos out/*.dmg
      - if: ${{ !cancelled() }}
        uses: ./.github/actions/keep
        with:
          is-fit: ${{ steps.launch.outcome == 'success' }}

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: The pinned NDK
        run: |
          ndk=$(node --input-type=module --eval "import { pinnedNdk } from './scripts/lib/android.js'; console.log(pinnedNdk())")
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" --install "ndk;$ndk"
          echo "NDK_HOME=$ANDROID_HOME/ndk/$ndk" >> "$GITHUB_ENV"
      - env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          name="Sjoslag_$(node -p "require('./src-tauri/tauri.conf.json').version")"
          if [ -n "$KEYSTORE" ]; then
            base64 --decode <<< "$KEYSTORE" > "$RUNNER_TEMP/release.jks"
            printf 'storeFile=%s\nkeyAlias=%s\npassword=%s\n' "$RUNNER_TEMP/release.jks" "$ALIAS" "${PASSWORD//\\/\\\\}" \
              > src-tauri/gen/android/keystore.properties
          fi
          npm run android -- --aab
          built=src-tauri/gen/android/app/build/outputs
          mkdir out
          cp "$built"/apk/universal/release/*.apk "out/$name.apk"
          cp "$built"/bundle/universalRelease/*.aab "out/$name.aab"
      - id: apk
        name: Check the alignment for 16 kB pages, and the key
        run: |
          tools=$(printf '%s\n' "$ANDROID_HOME"/build-tools/* | sort --version-sort | tail --lines=1)
          "$tools/zipalign" -c -P 16 4 out/*.apk
          unzip -q out/*.apk 'lib/arm64-v8a/*' 'lib/x86_64/*' -d "$RUNNER_TEMP/apk"
          npm run tool -- alignment "$RUNNER_TEMP"/apk/lib/*/*.so
          signer=$("$tools/apksigner" verify --print-certs out/*.apk)
          # A runner's debug key is gone with the runner, so no later release could update such an APK.
          if [[ $signer == *'CN=Android Debug'* ]]; then
            echo '::warning::The APK has no release key. It is launched, but not kept or published.'
          else
            echo has-release-key=true >> "$GITHUB_OUTPUT"
          fi
      - name: Let the emulator use the processor
        run: sudo chmod a+rw /dev/kvm
      - id: launch
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis
          arch: x86_64
          profile: pixel_6
          # A slow emulator says that its own apps do not respond, in a dialog over the game.
          script: |
            adb shell settings put global hide_error_dialogs 1
            npm run tool -- launch android out/*.apk
      - if: ${{ !cancelled() }}
        uses: ./.github/actions/keep
        with:
          is-fit: ${{ steps.launch.outcome == 'success' && steps.apk.outputs.has-release-key == 'true' }}

  ios:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - run: |
          npm run ios
          mkdir out
          name="Sjoslag_$(node -p "require('./src-tauri/tauri.conf.json').version")"
          ditto -c -k --keepParent src-tauri/gen/apple/build/*/Sjoslag.app "out/${name}_ios-simulator.zip"
      - id: launch
        run: |
          brew install tesseract
          npm run tool -- launch ios src-tauri/gen/apple/build/*/Sjoslag.app
      - name: For the App Store
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          [ -n "$IOS_CERTIFICATE" ] || exit 0
          # The project was generated with no team.
          rm -r src-tauri/gen/apple
          npm run ios -- --export-method app-store-connect
          cp src-tauri/gen/apple/build/arm64/*.ipa out
      - if: ${{ !cancelled() }}
        uses: ./.github/actions/keep
        with:
          is-fit: ${{ steps.launch.outcome == 'success' }}

  slow-checks:
    runs-on: ubuntu-24.04
    # What lintian finds depends on its version. The privileges are for a network namespace.
    container:
      image: debian:12
      options: --privileged
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install --yes ca-certificates curl git
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - run: |
          git config --global --add safe.directory '*'
          npm run check:release
