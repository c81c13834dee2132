# It has no volume of the studio's, no database and no service account token. It can read a brief and hand in a proposal.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: bowerbird-mutator
spec:
  schedule: "17 2 */3 * *"
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 86400
  successfulJobsHistoryLimit: 1
  failedJobsHistoryLimit: 2
  jobTemplate:
    spec:
      # Each try may be paid for.
      backoffLimit: 1
      activeDeadlineSeconds: 3600
      template:
        metadata:
          labels:
            app.kubernetes.io/component: mutator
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
            - name: mutator
              image: bowerbird
              args: [mutate, --from, $(STUDIO_URL), --submit]
              env:
                - name: STUDIO_URL
                  valueFrom:
                    configMapKeyRef: {name: bowerbird, key: BOWERBIRD_PUBLIC_URL}
                - name: MUTATOR_MODEL
                  valueFrom:
                    configMapKeyRef: {name: bowerbird, key: MUTATOR_MODEL, optional: true}
                - name: OPENAI_BASE_URL
                  valueFrom:
                    configMapKeyRef: {name: bowerbird, key: OPENAI_BASE_URL, optional: true}
                - name: BOWERBIRD_MUTATOR_TOKEN
                  valueFrom:
                    secretKeyRef: {name: bowerbird-mutator, key: BOWERBIRD_MUTATOR_TOKEN}
                - name: OPENROUTER_API_KEY
                  valueFrom:
                    secretKeyRef: {name: bowerbird-mutator, key: OPENROUTER_API_KEY, optional: true}
                - name: GEMINI_API_KEY
                  valueFrom:
                    secretKeyRef: {name: bowerbird-mutator, key: GEMINI_API_KEY, optional: true}
                - name: OPENAI_API_KEY
                  valueFrom:
                    secretKeyRef: {name: bowerbird-mutator, key: OPENAI_API_KEY, optional: true}
              resources:
                requests: {cpu: "1", memory: 2Gi, ephemeral-storage: 1Gi}
                limits: {memory: 3Gi, ephemeral-storage: 4Gi}
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: tmp, mountPath: /tmp}
          volumes:
            - name: tmp
              emptyDir: {}
