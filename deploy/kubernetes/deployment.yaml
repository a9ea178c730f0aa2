apiVersion: apps/v1
kind: Deployment
metadata:
  name: renjud
  labels:
    app.kubernetes.io/name: renjud
spec:
  # The number of replicas is left to the autoscaler.
  selector:
    matchLabels:
      app.kubernetes.io/name: renjud
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app.kubernetes.io/name: renjud
        # The usual scrape of annotated pods copies their labels to their series, so this
        # takes the place of its own job name. The alerts and the dashboard ask for it.
        job: renjud
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      # Service links are variables named after each Service in the namespace, and
      # those of a Service called renjud fall among renjud's own settings.
      enableServiceLinks: false
      automountServiceAccountToken: false
      # More than --drain-delay and --shutdown-timeout together.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: renjud
      containers:
        - name: renjud
          image: renjud
          env:
            - name: RENJUD_LISTEN
              value: ":8080"
            - name: RENJUD_ADMIN_LISTEN
              value: ":9090"
            # Requests keep coming until every node has heard that the pod is going.
            - name: RENJUD_DRAIN_DELAY
              value: 5s
          ports:
            - name: http
              containerPort: 8080
            - name: admin
              containerPort: 9090
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 3
          resources:
            # No CPU limit: a solve would use it up, and moves would be throttled with it.
            requests:
              cpu: 500m
              memory: 512Mi
            limits:
              memory: 512Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
