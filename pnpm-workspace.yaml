packages:
  - apps/*
  - packages/*
patchedDependencies:
  kafkajs@2.2.4: patches/kafkajs@2.2.4.patch
updateNotifier: false
