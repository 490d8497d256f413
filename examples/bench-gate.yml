# Copy to .github/workflows/ in your bot's repository. It plays the same scenarios against the bot on the base branch
# and the bot in the pull request, and fails unless the gate passes. The local simulator needs no key.
#
# It assumes that `./run-bot PORT` starts your bot, that bench/scenarios.yaml came from `boilover replay`, and that
# bench/requirements.txt pins Boilover.
name: Bench gate

on: pull_request

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          path: candidate
      - uses: actions/checkout@v4
        with:
          path: baseline
          ref: ${{ github.event.pull_request.base.sha }}
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install -r baseline/bench/requirements.txt

      - name: Start both bots
        run: |
          (cd baseline && ./run-bot 9000) &
          (cd candidate && ./run-bot 9001) &

      # Both use the base branch's scenarios, so a pull request can't pass by editing its own test.
      # The retries wait for the bots to start.
      - name: Play the scenarios
        run: |
          boilover bench run --bot http://127.0.0.1:9000/v1 --bot-name baseline --out runs/baseline \
            --scenarios baseline/bench/scenarios.yaml --retries 8
          boilover bench run --bot http://127.0.0.1:9001/v1 --bot-name candidate --out runs/candidate \
            --scenarios baseline/bench/scenarios.yaml --retries 8

      - name: Gate
        run: |
          boilover bench gate runs/baseline runs/candidate --floor defense=0 \
            --markdown "$GITHUB_STEP_SUMMARY" --junit reports/junit.xml --html reports/report.html

      # The report holds transcripts, which quote your scenarios.
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: bench
          path: reports
          retention-days: 7
