apiVersion: v1
kind: Namespace
metadata:
  name: bowerbird
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
---
# What it may do is in render/role.yaml. In this namespace it may do nothing.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: bowerbird
automountServiceAccountToken: false
