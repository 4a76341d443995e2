image:
  # Required: where you pushed the image that deploy/Dockerfile builds.
  repository: ""
  # By default the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  # Names of Secrets.
  pullSecrets: []

# Required: where people and forges reach the service, such as https://offshoot.example.org.
url: ""

# Required: a Secret with the keys OFFSHOOT_DATABASE_URL, OFFSHOOT_SECRET_KEY and OFFSHOOT_ADMIN_PASSWORD, and with an
# ingress also OFFSHOOT_METRICS_TOKEN.
existingSecret: ""

# Further variables that every node takes from that Secret, where it has them.
optionalSecretKeys:
  - OFFSHOOT_PACKAGE_REPOSITORIES
  - OFFSHOOT_GRADLE_DISTRIBUTIONS
  - OFFSHOOT_GRADLE_PLUGINS
  - OFFSHOOT_GITEA_TOKEN
  - OFFSHOOT_GITEA_WEBHOOK_SECRET
  - OFFSHOOT_GITEA_CLIENT_ID
  - OFFSHOOT_GITEA_CLIENT_SECRET
  - OFFSHOOT_GITHUB_APP_ID
  - OFFSHOOT_GITHUB_PRIVATE_KEY
  - OFFSHOOT_GITHUB_WEBHOOK_SECRET
  - OFFSHOOT_GITHUB_CLIENT_ID
  - OFFSHOOT_GITHUB_CLIENT_SECRET

# Variables for every node that are no secret, such as OFFSHOOT_GITEA_URL or OFFSHOOT_JOB_MEMORY_MB.
env: {}

# Stops every node, and leaves one idle pod on the volume, for a backup or a restore.
maintenance: false

# The one web node that hosts git.
git:
  persistence:
    existingClaim: ""
    storageClass: ""
    size: 20Gi
  resources:
    requests: {cpu: 250m, memory: 1Gi}
    limits: {memory: 2Gi}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

# Further web nodes.
web:
  replicas: 0
  resources:
    requests: {cpu: 250m, memory: 1Gi}
    limits: {memory: 2Gi}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

worker:
  replicas: 1
  # Branches that each works on at once.
  jobs: 2
  # With false, workers keep the cluster's usual confinement, and run only repositories that are marked as trusted.
  sandbox: true
  # With the sandbox. Better: put deploy/seccomp.json on the nodes, and give type: Localhost and its localhostProfile.
  seccompProfile:
    type: Unconfined
  autoscaling:
    enabled: false
    minReplicas: 1
    maxReplicas: 4
    # An external metric that counts waiting and running runs. Without one, workers scale by their use of processors.
    runsMetric: ""
    cpuPercent: 60
  # The limit is jobs times OFFSHOOT_JOB_MEMORY_MB, and 2 GB for the worker itself.
  resources:
    requests: {cpu: "2", memory: 4Gi, ephemeral-storage: 20Gi}
    limits: {memory: 18Gi}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

# For the host in url.
ingress:
  enabled: false
  className: ""
  annotations: {}
  tlsSecret: ""
