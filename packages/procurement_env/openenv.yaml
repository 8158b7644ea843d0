spec_version: 1
name: procurement_env
version: "1"
description: Review supplier contracts against a buyer's playbook.
type: space
runtime: fastapi
app: procurement_env.server.app:app
port: 8000
action: ProcurementAction
observation: ProcurementObservation
reward_range: [-1.0, 1.0]
tasks:
  - { id: easy, name: plain_contract, max_steps: 5 }
  - { id: medium, name: hidden_terms, max_steps: 10 }
  - { id: hard, name: contract_package, max_steps: 15 }
  - { id: expert, name: amended_package, max_steps: 15 }
validation:
  reward: { range: [-1.0, 1.0], oracle_tolerance: 0.0, floor_margin: 0.5 }
  resources: { cpu: 1, memory_mb: 2048, disk_mb: 2048, episode_timeout_s: 120 }
  capabilities:
    verifier: { kind: reward_channel }
    task_api: true
  types:
    tags: [procurement, contracts, legal]
  execution: { probe_path: server/probe.json }
