apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: bowerbird
resources:
  - namespace.yaml
  - volume.yaml
  - deployment.yaml
  - service.yaml
  - network.yaml
