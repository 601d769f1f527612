package dev.mullion.reports;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** The job cannot be done. The message is one line for the user: the cause, then the remedy. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Failure(String message) {
    this(message, null);
  }

  public Failure(String message, @Nullable Throwable cause) {
    super(Text.oneLine(message), cause);
  }

  /** Explains an I/O error, as in {@code Failure.of("cannot read " + file, e)}. */
  public static Failure of(String what, IOException cause) {
    // These exceptions carry only a path as their message.
    String why =
        switch (cause) {
          case NoSuchFileException _ -> "no such file or folder";
          case AccessDeniedException _ -> "permission denied";
          case FileAlreadyExistsException e -> e.getFile() + " is in the way";
          case FileSystemException e when e.getReason() != null -> e.getReason();
          default -> cause.getMessage() == null ? cause.toString() : cause.getMessage();
        };
    return new Failure(what + ": " + why, cause);
  }
}
