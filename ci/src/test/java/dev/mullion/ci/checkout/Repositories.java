package dev.mullion.ci.checkout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Small git repositories for tests. */
public final class Repositories {
  private Repositories() {}

  public static Git create(Path folder) throws IOException {
    var git = new Git(Files.createDirectories(folder));
    git.run("init", "--initial-branch=main");
    git.run("config", "user.name", "Test");
    git.run("config", "user.email", "test@localhost");
    git.run("config", "commit.gpgSign", "false");
    return git;
  }

  public static String commit(Git git, String file, String text) throws IOException {
    Files.createDirectories(git.folder().resolve(file).getParent());
    Files.writeString(git.folder().resolve(file), text);
    git.run("add", file);
    git.run("commit", "-m", "Write " + file);
    return git.run("rev-parse", "HEAD");
  }
}
