package dev.mullion.buffer;

import java.lang.invoke.ConstantBootstraps;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Finds a class's own atomic fields. */
final class Fields {
  private Fields() {}

  static VarHandle find(MethodHandles.Lookup owner, String name, Class<?> type) {
    return ConstantBootstraps.fieldVarHandle(
        owner, name, VarHandle.class, owner.lookupClass(), type);
  }
}
