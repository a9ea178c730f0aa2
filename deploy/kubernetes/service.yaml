apiVersion: v1
kind: Service
metadata:
  name: renjud
  labels:
    app.kubernetes.io/name: renjud
spec:
  selector:
    app.kubernetes.io/name: renjud
  # The admin port is left out, since it serves pprof.
  ports:
    - name: http
      port: 80
      targetPort: http
