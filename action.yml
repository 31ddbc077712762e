name: deckcheck
description: Check that Yu-Gi-Oh! decks are legal, and annotate the lines that are not.
inputs:
  paths:
    description: Files, folders or zips, one on each line.
    default: .
  format:
    description: A format's name or file. It outranks the decks and the configuration.
    default: ""
  date:
    description: YYYY-MM-DD or upcoming. The default is the deck's own date, or today.
    default: ""
  strict:
    description: Whether warnings fail the run too.
    default: "false"
  update:
    description: Whether to fetch new lists and cards first. If that fails, the check goes on with what it has.
    default: "false"
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        update-environment: false
    - name: Install deckcheck
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/deckcheck"
        "$PYTHON" -m pip --python "$RUNNER_TEMP/deckcheck" install --quiet "$GITHUB_ACTION_PATH"
    - name: Check the decks
      shell: bash
      # Inputs arrive as variables, so that the shell never reads one as code.
      env:
        PATHS: ${{ inputs.paths }}
        FORMAT: ${{ inputs.format }}
        DATE: ${{ inputs.date }}
        STRICT: ${{ inputs.strict }}
        UPDATE: ${{ inputs.update }}
      run: |
        deckcheck="$RUNNER_TEMP/deckcheck/bin/deckcheck"
        if [ "$RUNNER_OS" = Windows ]; then deckcheck="$RUNNER_TEMP/deckcheck/Scripts/deckcheck"; fi
        if [ "$UPDATE" = true ]; then "$deckcheck" update || echo "::warning::deckcheck could not update its data."; fi
        arguments=(--output-format github)
        if [ -n "$FORMAT" ]; then arguments+=(--format "$FORMAT"); fi
        if [ -n "$DATE" ]; then arguments+=(--date "$DATE"); fi
        if [ "$STRICT" = true ]; then arguments+=(--strict); fi
        arguments+=(--)
        while IFS= read -r path; do
          if [ -n "$path" ]; then arguments+=("$path"); fi
        done <<< "$PATHS"
        "$deckcheck" check "${arguments[@]}"
