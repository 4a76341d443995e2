apiVersion: v2
name: offshoot
description: A bot that answers each push with a pull request of small unit tests
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
