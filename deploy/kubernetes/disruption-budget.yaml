apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: renjud
  labels:
    app.kubernetes.io/name: renjud
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: renjud
