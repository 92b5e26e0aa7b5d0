# Use it as a step of a canary, after `setWeight`:
#
#   - analysis:
#       templates: [{ templateName: rocwatch-gate }]
#       args: [{ name: model, value: churn }, { name: candidate, value: v2 }]
apiVersion: argoproj.io/v1alpha1
kind: AnalysisTemplate
metadata:
  name: rocwatch-gate
spec:
  args:
    - name: model
    - name: candidate # the `version` in the new pods' events
    - name: token
      valueFrom:
        secretKeyRef: { name: rocwatch, key: read-token }
  metrics:
    - name: model-quality
      # "wait" meets neither condition, so it is inconclusive.
      successCondition: result == "promote"
      failureCondition: result == "rollback"
      # Asks for two hours. If every answer is "wait", the rollout pauses for someone to decide.
      interval: 5m
      count: 24
      inconclusiveLimit: 23
      # Errors never reach this limit, so an outage of rocwatch does not abort the rollout.
      consecutiveErrorLimit: 1000
      provider:
        web:
          url: http://rocwatch:4750/api/v1/gate?model={{args.model}}&candidate={{args.candidate}}&margin=0.02
          headers:
            - key: Authorization
              value: Bearer {{args.token}}
          jsonPath: "{$.decision}"
          timeoutSeconds: 30
