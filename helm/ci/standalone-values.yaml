# The gateway in its own Deployment, with advice.
gateway:
  upstream: http://bot:9000
  advice: {enabled: true}
  deployment: {enabled: true}
