version: 2
project_name: renjud

before:
  hooks: [go run ./scripts/notices THIRD_PARTY_NOTICES]

builds:
  - main: ./cmd/renjud
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/renjud/renjud/internal/version.stamp=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, THIRD_PARTY_NOTICES, README.md, docs]

checksum:
  name_template: checksums.txt

# The archives are left in dist/, and sent nowhere.
release:
  disable: true
