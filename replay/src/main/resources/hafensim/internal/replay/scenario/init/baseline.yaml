name: the clock, the calendar and the light run as they did
# This states no rule. It fails on any change, which `check --update` shows and accepts.
# baseline.golden is the model's. If there is a baseline.client.golden, the client must match that.
log: ../fixtures/cases/sky/session.rec
resources: ../fixtures/resources
fps: 10
golden:
  fields: [clock.*, astro.*, light.*, drawn.*]
  every: 10s
