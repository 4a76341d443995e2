on: [push]
jobs:
  test:
    steps:
      - run: mvn -B verify -Pci
