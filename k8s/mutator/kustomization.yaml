apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: bowerbird
resources:
  - cronjob.yaml
  - network.yaml
