"""Makes message classes from a descriptor."""

from google.protobuf.descriptor_pool import DescriptorPool
from google.protobuf.internal.enum_type_wrapper import EnumTypeWrapper
from google.protobuf.message_factory import GetMessageClass


def load(descriptor: bytes) -> dict[str, object]:
    """Returns the names that protoc's module would define."""
    # In the default pool, they would clash with a user's own build of the schema.
    file = DescriptorPool().AddSerializedFile(descriptor)
    names: dict[str, object] = {"DESCRIPTOR": file}
    for name, message in file.message_types_by_name.items():
        names[name] = GetMessageClass(message)
    for name, enum in file.enum_types_by_name.items():
        names[name] = EnumTypeWrapper(enum)
        names.update((value.name, value.number) for value in enum.values)
    return names
