name: deckcheck
description: Check that Yu-Gi-Oh! decks are legal, and annotate the lines that are not.
inputs:
  paths:
    description: Files, folders or zips, one on each line, without wildcards.
    default: .
  format:
    description: A format's name or file. It outranks the `format` of the decks and of the configuration.
    default: ""
  date:
    description: YYYY-MM-DD or upcoming. The default is the deck's own date, or today.
    default: ""
  banlist:
    description: A list file, or a folder of dated lists, in place of the format's list.
    default: ""
  strict:
    description: Whether warnings fail the run too.
    default: "false"
  update:
    description: Whether to fetch new cards when that could settle a doubt. If that fails, the check goes on.
    default: "true"
  token:
    description: Lifts GitHub's limit on anonymous requests. It is sent only to api.github.com, to list the feed's files.
    default: ${{ github.server_url == 'https://github.com' && github.token || '' }}
runs:
  using: composite
  steps:
    # The job's later steps keep their own Python.
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.13"
        update-environment: false
    - id: install
      name: Install deckcheck
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        # On a self-hosted Linux runner, Python finds its shared library only through this.
        libraries="$(dirname "$(dirname "$PYTHON")")/lib"
        export LD_LIBRARY_PATH="$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$PYTHON" -m venv "$RUNNER_TEMP/deckcheck"
        "$PYTHON" -m pip --python "$RUNNER_TEMP/deckcheck" install --quiet "$GITHUB_ACTION_PATH"
        {
          echo "libraries=$LD_LIBRARY_PATH"
          echo "home=${DECKCHECK_HOME:-$RUNNER_TEMP/deckcheck-data}"
          echo "day=$(date -u +%F)"
        } >> "$GITHUB_OUTPUT"
    - name: Keep the fetched lists and cards
      uses: actions/cache@v6
      with:
        path: ${{ steps.install.outputs.home }}
        key: deckcheck-${{ runner.os }}-${{ steps.install.outputs.day }}
        restore-keys: deckcheck-${{ runner.os }}-
    - name: Check the decks
      shell: bash
      # Inputs arrive as variables, so that the shell never reads one as code.
      env:
        PATHS: ${{ inputs.paths }}
        FORMAT: ${{ inputs.format }}
        DATE: ${{ inputs.date }}
        BANLIST: ${{ inputs.banlist }}
        STRICT: ${{ inputs.strict }}
        UPDATE: ${{ inputs.update }}
        GITHUB_TOKEN: ${{ inputs.token }}
        DECKCHECK_HOME: ${{ steps.install.outputs.home }}
        LD_LIBRARY_PATH: ${{ steps.install.outputs.libraries }}
      run: |
        deckcheck="$RUNNER_TEMP/deckcheck/bin/deckcheck"
        if [ "$RUNNER_OS" = Windows ]; then deckcheck="$RUNNER_TEMP/deckcheck/Scripts/deckcheck"; fi
        # This output also writes the job summary.
        arguments=(--output-format github)
        if [ -n "$FORMAT" ]; then arguments+=(--format "$FORMAT"); fi
        if [ -n "$DATE" ]; then arguments+=(--date "$DATE"); fi
        if [ -n "$BANLIST" ]; then arguments+=(--banlist "$BANLIST"); fi
        if [ "$STRICT" = true ]; then arguments+=(--strict); fi
        if [ "$UPDATE" = true ]; then arguments+=(--update); fi
        arguments+=(--)
        while IFS= read -r path; do
          if [ -n "$path" ]; then arguments+=("$path"); fi
        done <<< "$PATHS"
        "$deckcheck" check "${arguments[@]}"
