# Keeps a pull request open with the next versions and changelogs, and publishes once that is merged and passes CI.
name: Release
on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]
concurrency: release
permissions:
  contents: write
  pull-requests: write
jobs:
  release:
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push' && github.event.workflow_run.head_sha == github.sha
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          registry-url: https://registry.npmjs.org
          package-manager-cache: false
      - run: npm run build
      - uses: changesets/action@v2
        with:
          version-script: npm run changeset -- version
          publish-script: npm run changeset -- publish
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
