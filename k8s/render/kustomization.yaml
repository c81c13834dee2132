apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: bowerbird-render
resources:
  - namespace.yaml
  - role.yaml
  - pod-template.yaml
  - network.yaml
