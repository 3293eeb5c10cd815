# Written by generate.py. Do not edit.
from ._load import load

globals().update(load(
    b'\n\x0estandard.proto\x12\x08standard"1\n\x06Status\x12\'\n\x07details\x18'
    b'\x03 \x03(\x0b2\r.standard.AnyR\x07details"6\n\x03Any\x12\x19\n\x08type_url'
    b'\x18\x01 \x01(\tR\x07typeUrl\x12\x14\n\x05value\x18\x02 \x01(\x0cR\x05value";\n\tErrorIn'
    b'fo\x12\x16\n\x06reason\x18\x01 \x01(\tR\x06reason\x12\x16\n\x06domain\x18\x02 \x01(\tR\x06doma'
    b'in"\x14\n\x12HealthCheckRequest"\x96\x01\n\x13HealthCheckResponse'
    b'\x12C\n\x06status\x18\x01 \x01(\x0e2+.standard.HealthCheckResponse.'
    b'ServingStatusR\x06status":\n\rServingStatus\x12\x0b\n\x07UNKNOW'
    b'N\x10\x00\x12\x0b\n\x07SERVING\x10\x01\x12\x0f\n\x0bNOT_SERVING\x10\x02b\x06proto3'
))
