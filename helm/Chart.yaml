apiVersion: v2
name: boilover
description: Scores a support chatbot's conversations, and warns before they boil over.
type: application
version: 0.1.0
appVersion: 0.1.0
# Native sidecars and the preStop sleep.
kubeVersion: ">=1.30.0-0"
