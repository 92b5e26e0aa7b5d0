# Set `candidate` to the `version` in the new pods' events at each release, for example from a Helm value.
# Anyone who can read this Canary can read the token, so use a read token that serves nothing else.
apiVersion: flagger.app/v1beta1
kind: Canary
metadata:
  name: churn
spec:
  targetRef: { apiVersion: apps/v1, kind: Deployment, name: churn }
  service:
    port: 8080
  analysis:
    interval: 1m
    threshold: 5
    stepWeight: 10
    maxWeight: 50
    # With these two hooks, an outage of rocwatch only delays the release.
    webhooks:
      - name: hold until the model is good enough
        type: confirm-promotion
        url: http://rocwatch:4750/api/v1/gate/flagger/confirm-promotion
        timeout: 30s
        metadata: &gate
          model: churn
          candidate: v2
          margin: "0.02"
          token: ${ROCWATCH_READ_TOKEN}
      - name: roll back a worse model
        type: rollback
        url: http://rocwatch:4750/api/v1/gate/flagger/rollback
        timeout: 30s
        metadata: *gate
