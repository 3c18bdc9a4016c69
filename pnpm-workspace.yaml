packages:
  - packages/*
  - apps/*
  - tools/*
  - examples/browser

# Every native dependency ships prebuilt, so no install script has to run.
ignoreScripts: true
