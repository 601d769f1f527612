package dev.mullion.ci.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** A mixin for the arguments after {@code --}, which belong to jcstress or JMH. */
@Command(footer = "%nArguments after -- are handed to jcstress or JMH.")
public final class PassThrough {
  @Option(names = "--", arity = "0..*", parameterConsumer = Rest.class, hidden = true)
  private List<String> arguments = List.of();

  public List<String> arguments() {
    return List.copyOf(arguments);
  }

  static final class Rest implements IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> rest, ArgSpec option, CommandSpec command) {
      option.setValue(new ArrayList<>(rest).reversed());
      rest.clear();
    }
  }
}
