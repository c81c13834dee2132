# Each render's pod. The studio adds the arguments and the bucket's address. Set its nodes, size and encoder here.
apiVersion: v1
kind: PodTemplate
metadata:
  name: bowerbird-render
template:
  metadata:
    labels:
      app.kubernetes.io/component: render
  spec:
    restartPolicy: Never
    automountServiceAccountToken: false
    enableServiceLinks: false
    securityContext:
      runAsNonRoot: true
      runAsUser: 1000
      runAsGroup: 1000
      seccompProfile: {type: RuntimeDefault}
    containers:
      - name: render
        image: bowerbird
        env:
          - name: BOWERBIRD_S3_ACCESS_KEY
            valueFrom:
              secretKeyRef: {name: bowerbird-render, key: BOWERBIRD_S3_ACCESS_KEY}
          - name: BOWERBIRD_S3_SECRET_KEY
            valueFrom:
              secretKeyRef: {name: bowerbird-render, key: BOWERBIRD_S3_SECRET_KEY}
        resources:
          requests: {cpu: "2", memory: 1536Mi, ephemeral-storage: 1Gi}
          limits: {memory: 2Gi, ephemeral-storage: 6Gi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
          - {name: tmp, mountPath: /tmp}
    volumes:
      - name: tmp
        emptyDir: {}
