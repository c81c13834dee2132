# Every pod here may ask the cluster's DNS, and do nothing else unless another policy says so.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: only-dns
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - to:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: kube-system}
      ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: studio
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: studio}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {bowerbird/ingress: "true"}
        - namespaceSelector:
            matchLabels: {bowerbird/monitoring: "true"}
      ports:
        - port: http
  egress:
    # The web, the API server and a hosted MongoDB, whose addresses differ with each cluster. Not a cloud's metadata.
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [169.254.0.0/16]
      ports:
        - port: 80
        - port: 443
        - port: 6443
        - port: 27017
    - to:
        - namespaceSelector:
            matchLabels: {bowerbird/database: "true"}
        - namespaceSelector:
            matchLabels: {bowerbird/storage: "true"}
