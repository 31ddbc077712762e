name: Refresh the bundled data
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
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
      - run: python scripts/environment.py test
      # What could be fetched still gets its pull request, and the last step fails the run.
      - id: adopt
        continue-on-error: true
        shell: bash
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: .venv/bin/python -m deckcheck.sources.adopt --cards | tee "$RUNNER_TEMP/changes.txt"
      - run: python scripts/test.py
      - name: Open a pull request if a list or a card changed
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if [ -z "$(git status --porcelain banlists deckcheck/data ':!deckcheck/data/snapshot.yaml')" ]; then exit 0; fi
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git switch -c new-data
          git add banlists deckcheck/data
          git commit -m "Add new ban lists and cards"
          git push --force origin new-data
          if [ -z "$(gh pr list --head new-data --json number --jq '.[].number')" ]; then
            gh pr create --head new-data --title "Add new ban lists and cards" --body-file "$RUNNER_TEMP/changes.txt"
          fi
      - name: Fail if something could not be fetched
        if: steps.adopt.outcome == 'failure'
        run: exit 1
