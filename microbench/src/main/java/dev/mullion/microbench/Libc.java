package dev.mullion.microbench;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/** The C library's allocator and copy, called as cheaply as the JVM can call native code. */
@SuppressWarnings("restricted")
public final class Libc {
  private static final int M_TRIM_THRESHOLD = -1;
  private static final int M_MMAP_THRESHOLD = -3;

  private static final MethodHandle MALLOC =
      function("malloc", FunctionDescriptor.of(JAVA_LONG, JAVA_LONG));
  private static final MethodHandle FREE = function("free", FunctionDescriptor.ofVoid(JAVA_LONG));
  private static final MethodHandle MEMCPY =
      function("memcpy", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_LONG, JAVA_LONG));

  private Libc() {}

  public static MemorySegment malloc(long bytes) {
    long address;
    try {
      address = (long) MALLOC.invokeExact(bytes);
    } catch (Throwable e) {
      throw new LinkageError("malloc", e);
    }
    if (address == 0) {
      throw new OutOfMemoryError("malloc refused " + bytes + " bytes");
    }
    return segmentAt(address, bytes);
  }

  public static void free(MemorySegment block) {
    try {
      FREE.invokeExact(block.address());
    } catch (Throwable e) {
      throw new LinkageError("free", e);
    }
  }

  /** Fills {@code target} from the memory at the address {@code source}. */
  public static void memcpy(MemorySegment target, long source) {
    try {
      MEMCPY.invokeExact(target.address(), source, target.byteSize());
    } catch (Throwable e) {
      throw new LinkageError("memcpy", e);
    }
  }

  /** Does what {@code MALLOC_MMAP_THRESHOLD_} and {@code MALLOC_TRIM_THRESHOLD_} do, in glibc. */
  public static void raiseThresholds(int bytes) {
    MethodHandle mallopt = function("mallopt", FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_INT));
    int accepted;
    try {
      accepted =
          (int) mallopt.invokeExact(M_MMAP_THRESHOLD, bytes)
              + (int) mallopt.invokeExact(M_TRIM_THRESHOLD, bytes);
    } catch (Throwable e) {
      throw new LinkageError("mallopt", e);
    }
    if (accepted != 2) {
      throw new IllegalStateException("mallopt refused a threshold of " + bytes + " bytes");
    }
  }

  public static MemorySegment segmentAt(long address, long bytes) {
    return MemorySegment.ofAddress(address).reinterpret(bytes);
  }

  private static MethodHandle function(String name, FunctionDescriptor signature) {
    Linker linker = Linker.nativeLinker();
    return linker.downcallHandle(
        linker.defaultLookup().findOrThrow(name), signature, Linker.Option.critical(false));
  }
}
