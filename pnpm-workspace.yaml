packages:
  - packages/*
  - apps/*

# Any script installs what is missing first, so `npm start` is the whole set-up.
verifyDepsBeforeRun: install
confirmModulesPurge: false
updateNotifier: false
