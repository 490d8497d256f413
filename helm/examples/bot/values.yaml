image: boilover-scorer:0.1.0

boilover:
  gateway:
    upstream: http://127.0.0.1:9000
    botName: sample
