name: Renju conformance
description: Tests your Renju referee against renjud, which it builds from this copy.
inputs:
  command:
    description: Your adapter or engine. It is split at spaces, except between quotes or after a backslash. No shell is run.
    required: true
  flags:
    description: Flags of renjud conform, split in the same way.
    default: ""
  working-directory:
    description: Where the command starts.
    default: .
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v5
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        CONFORM_COMMAND: ${{ inputs.command }}
        CONFORM_FLAGS: ${{ inputs.flags }}
      run: '"$GITHUB_ACTION_PATH/scripts/action"'
