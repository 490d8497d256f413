apiVersion: v2
name: bot
description: The sample bot with Boilover's gateway as a native sidecar.
version: 0.1.0
dependencies:
  - name: boilover
    version: 0.1.0
    repository: file://../..
