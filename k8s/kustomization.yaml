# Edit this file, make the secrets, then: kubectl apply -k k8s. See docs/kubernetes.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - studio
  - mutator
  - render

labels:
  - pairs:
      app.kubernetes.io/name: bowerbird

images:
  - name: bowerbird
    newName: registry.example.org/bowerbird
    newTag: "1"

configMapGenerator:
  - name: bowerbird
    namespace: bowerbird
    literals:
      - BOWERBIRD_PUBLIC_URL=https://studio.example.org
      - BOWERBIRD_S3_ENDPOINT=https://s3.example.org
      - BOWERBIRD_S3_BUCKET=bowerbird
      - BOWERBIRD_RENDER_BACKEND=kubernetes
      - BOWERBIRD_LOG_FORMAT=json
      # The CronJob breeds instead.
      - BOWERBIRD_BREEDING=off

# A cluster's default storage class seldom offers ReadWriteMany, and a claim's class cannot be changed later.
patches:
  - target: {kind: PersistentVolumeClaim, name: bowerbird-studio}
    patch: |-
      - {op: add, path: /spec/storageClassName, value: nfs}
  - target: {kind: Ingress}
    patch: |-
      - {op: add, path: /spec/ingressClassName, value: nginx}

# The Ingress answers under the host of BOWERBIRD_PUBLIC_URL.
replacements:
  - source:
      kind: ConfigMap
      name: bowerbird
      fieldPath: data.BOWERBIRD_PUBLIC_URL
      options: {delimiter: /, index: 2}
    targets:
      - select: {kind: Ingress}
        fieldPaths: [spec.rules.0.host, spec.tls.0.hosts.0]
