spec_version: 1
name: gst_env
version: "1"
description: Check Indian GST invoices and reconcile them with GSTR-2B.
type: space
runtime: fastapi
app: gst_env.server.app:app
port: 8000
action: GstAction
observation: GstObservation
reward_range: [-1.0, 1.0]
tasks:
  - { id: easy, name: basic_extraction, max_steps: 8 }
  - { id: medium, name: tax_validation, max_steps: 10 }
  - { id: hard, name: fraud_detection, max_steps: 20 }
  - { id: expert, name: gstr2b_reconciliation, max_steps: 12 }
validation:
  reward: { range: [-1.0, 1.0], oracle_tolerance: 0.0, floor_margin: 0.5 }
  resources: { cpu: 1, memory_mb: 2048, disk_mb: 2048, episode_timeout_s: 120 }
  capabilities:
    verifier: { kind: reward_channel }
    task_api: true
  types:
    tags: [gst, invoices, finance, india]
  execution: { probe_path: server/probe.json }
