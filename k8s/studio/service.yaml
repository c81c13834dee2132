apiVersion: v1
kind: Service
metadata:
  name: bowerbird
spec:
  selector:
    app.kubernetes.io/component: studio
  ports:
    - {name: http, port: 7860, targetPort: http}
---
# Its controller must allow bodies of 500 MB, for uploads to the library.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: bowerbird
spec:
  tls:
    - hosts: [studio.example.org]
      secretName: bowerbird-tls
  rules:
    - host: studio.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: bowerbird
                port: {name: http}
