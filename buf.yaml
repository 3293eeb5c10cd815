version: v2
modules:
  - path: proto
lint:
  use: [STANDARD]
breaking:
  use: [FILE]
  # Marking a method as free of side effects lets Connect's clients use GET, and breaks none.
  except: [RPC_SAME_IDEMPOTENCY_LEVEL]
