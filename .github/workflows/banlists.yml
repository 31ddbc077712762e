name: Refresh the bundled lists
on:
  schedule:
    - cron: "17 6 * * 2"
  workflow_dispatch:
permissions:
  contents: write
  pull-requests: write
jobs:
  refresh:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python scripts/environment.py test
      - run: .venv/bin/python -m deckcheck.sources.adopt | tee "$RUNNER_TEMP/changes.txt"
        shell: bash
      - run: python scripts/test.py
      - name: Open a pull request if a list changed
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if [ -z "$(git status --porcelain banlists)" ]; then exit 0; fi
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git switch -c new-banlists
          git add banlists deckcheck/data/snapshot.yaml
          git commit -m "Add new ban lists"
          git push --force origin new-banlists
          if [ -z "$(gh pr list --head new-banlists --json number --jq '.[].number')" ]; then
            gh pr create --head new-banlists --title "Add new ban lists" --body-file "$RUNNER_TEMP/changes.txt"
          fi
