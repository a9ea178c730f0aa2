apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
images:
  # Put here the name and tag under which your cluster finds the image you built.
  - name: renjud
    newName: renjud
    newTag: local
