"""The protobuf messages, which generate.py writes from the schemas."""
