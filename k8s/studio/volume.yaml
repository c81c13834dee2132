# The studio folder. Its storage class must offer atomic renames and file locks across nodes, as NFS 4 and CephFS do.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: bowerbird-studio
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 50Gi
