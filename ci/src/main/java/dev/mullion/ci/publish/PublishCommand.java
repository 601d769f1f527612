package dev.mullion.ci.publish;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.ci.cli.Exit;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command line of {@link Publisher}. */
@Command(
    name = "publish",
    description = "Adds the stored runs and the site to the gh-pages branch.")
public final class PublishCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(
      names = "--remote",
      paramLabel = "NAME",
      description = "The git remote to push to (default: ${DEFAULT-VALUE}).")
  private String remote = "origin";

  @Override
  public Integer call() throws IOException {
    Checkout checkout = Checkout.require();
    PrintWriter err = spec.commandLine().getErr();
    var publisher = new Publisher(new PagesBranch(checkout.git(), remote), err::println);
    spec.commandLine().getOut().println(publisher.publish(checkout.store()));
    return Exit.OK;
  }
}
