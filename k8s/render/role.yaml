apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: bowerbird
rules:
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [create, get, delete]
  # For the reason why a pod failed or does not start.
  - apiGroups: [""]
    resources: [pods]
    verbs: [list]
  - apiGroups: [""]
    resources: [podtemplates]
    resourceNames: [bowerbird-render]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: bowerbird
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: bowerbird
subjects:
  - kind: ServiceAccount
    name: bowerbird
    namespace: bowerbird
