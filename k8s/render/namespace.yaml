# Whoever may create a Job can hand it any secret of its namespace. So renders have their own, with one secret.
apiVersion: v1
kind: Namespace
metadata:
  name: bowerbird-render
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
---
# Further Jobs wait for their turn.
apiVersion: v1
kind: ResourceQuota
metadata:
  name: bowerbird-render
spec:
  hard:
    pods: "32"
