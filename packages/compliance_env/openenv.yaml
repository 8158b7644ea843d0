spec_version: 1
name: compliance_env
version: "1"
description: Audit expense claims against a company policy.
type: space
runtime: fastapi
app: compliance_env.server.app:app
port: 8000
action: ComplianceAction
observation: ComplianceObservation
reward_range: [-1.0, 1.0]
tasks:
  - { id: easy, name: single_step_classification, max_steps: 3 }
  - { id: medium, name: policy_retrieval, max_steps: 5 }
  - { id: hard, name: multi_turn_contextual, max_steps: 8 }
  - { id: expert, name: report_audit, max_steps: 20 }
validation:
  reward: { range: [-1.0, 1.0], oracle_tolerance: 0.0, floor_margin: 0.5 }
  resources: { cpu: 1, memory_mb: 2048, disk_mb: 2048, episode_timeout_s: 120 }
  capabilities:
    verifier: { kind: reward_channel }
    task_api: true
  types:
    tags: [compliance, finance, hr, india]
  execution: { probe_path: server/probe.json }
