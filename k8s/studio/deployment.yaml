apiVersion: apps/v1
kind: Deployment
metadata:
  name: bowerbird
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: &studio
      app.kubernetes.io/component: studio
  template:
    metadata:
      labels: *studio
    spec:
      serviceAccountName: bowerbird
      automountServiceAccountToken: true
      # They would arrive as BOWERBIRD_PORT and the like.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        # Or each start would open data/keys to the group.
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *studio
      containers:
        - name: studio
          image: bowerbird
          args: [serve]
          ports:
            - {name: http, containerPort: 7860}
          envFrom:
            - configMapRef: {name: bowerbird}
            - secretRef: {name: bowerbird}
          env:
            # Named, so that no pod starts without it: each would open a database of its own in the shared folder.
            - name: MONGO_URL
              valueFrom:
                secretKeyRef: {name: bowerbird, key: MONGO_URL}
            - name: BOWERBIRD_MUTATOR_TOKEN
              valueFrom:
                secretKeyRef: {name: bowerbird-mutator, key: BOWERBIRD_MUTATOR_TOKEN}
            - name: BOWERBIRD_LOCAL_DIR
              value: /tmp/local
          startupProbe:
            httpGet: {path: /q/health/started, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            # Half an hour, since a start on an empty volume restores the backup first.
            failureThreshold: 900
          readinessProbe:
            httpGet: {path: /q/health/ready, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /q/health/live, port: http}
            periodSeconds: 20
            timeoutSeconds: 10
          lifecycle:
            # Until the ingress has stopped sending requests here.
            preStop:
              sleep: {seconds: 5}
          resources:
            requests: {cpu: 500m, memory: 2Gi, ephemeral-storage: 2Gi}
            limits: {memory: 4Gi, ephemeral-storage: 10Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: studio, mountPath: /studio}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: studio
          persistentVolumeClaim: {claimName: bowerbird-studio}
        - name: tmp
          emptyDir: {}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bowerbird
spec:
  maxUnavailable: 1
  # While the database is down no replica is ready, which must not hold up a node's drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/component: studio
